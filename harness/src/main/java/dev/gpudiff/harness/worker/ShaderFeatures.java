package dev.gpudiff.harness.worker;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Struct;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDevice16BitStorageFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceDescriptorIndexingFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceFloatControlsProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceMaintenance4Features;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceScalarBlockLayoutFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderAtomicFloatFeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderIntegerDotProductFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceSubgroupProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceUniformBufferStandardLayoutFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkanMemoryModelFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures;

/**
 * The features that ordinary compute shaders use beyond a recompiler's profile, and Vulkan's names
 * for all that a device offers. A job's needs are held against those names.
 */
final class ShaderFeatures {
  private static final String ATOMIC_FLOAT = "VK_EXT_shader_atomic_float";

  static final List<String> EXTENSIONS =
      List.of(
          ATOMIC_FLOAT,
          "VK_EXT_shader_subgroup_ballot",
          "VK_EXT_shader_subgroup_vote",
          "VK_KHR_shader_non_semantic_info");

  /** In the order of {@code VkSubgroupFeatureFlagBits}. */
  private static final List<String> SUBGROUP_OPERATIONS =
      List.of(
          "basic",
          "vote",
          "arithmetic",
          "ballot",
          "shuffle",
          "shuffle relative",
          "clustered",
          "quad");

  private static final Map<String, Integer> API_VERSIONS =
      Map.of("Vulkan 1.2", VK12.VK_API_VERSION_1_2, "Vulkan 1.3", VK13.VK_API_VERSION_1_3);

  private final Set<String> properties = new HashSet<>();
  private final List<Struct<?>> structs;

  /** Adds its structures to a chain that has yet to be queried. */
  ShaderFeatures(
      VkPhysicalDevice device,
      List<String> extensions,
      VkPhysicalDeviceFeatures2 chain,
      MemoryStack stack) {
    var shorts = VkPhysicalDevice16BitStorageFeatures.calloc(stack).sType$Default();
    var indexing = VkPhysicalDeviceDescriptorIndexingFeatures.calloc(stack).sType$Default();
    var memoryModel = VkPhysicalDeviceVulkanMemoryModelFeatures.calloc(stack).sType$Default();
    var atomics = VkPhysicalDeviceShaderAtomicFloatFeaturesEXT.calloc(stack).sType$Default();
    var dots = VkPhysicalDeviceShaderIntegerDotProductFeatures.calloc(stack).sType$Default();
    var maintenance = VkPhysicalDeviceMaintenance4Features.calloc(stack).sType$Default();
    var zeroed = VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures.calloc(stack);
    structs = List.of(shorts, indexing, memoryModel, atomics, dots, maintenance, zeroed);
    properties.addAll(extensions);
    addProperties(device, stack);
    chain.pNext(shorts);
    if (extensions.contains(ATOMIC_FLOAT)) {
      chain.pNext(atomics);
    }
    if (properties.contains("Vulkan 1.2")) {
      chain
          .pNext(indexing)
          .pNext(memoryModel)
          .pNext(VkPhysicalDeviceScalarBlockLayoutFeatures.calloc(stack).sType$Default())
          .pNext(VkPhysicalDeviceUniformBufferStandardLayoutFeatures.calloc(stack).sType$Default());
    }
    if (properties.contains("Vulkan 1.3")) {
      chain.pNext(dots).pNext(maintenance).pNext(zeroed.sType$Default());
    }
  }

  private void addProperties(VkPhysicalDevice device, MemoryStack stack) {
    var subgroups = VkPhysicalDeviceSubgroupProperties.calloc(stack).sType$Default();
    var floats = VkPhysicalDeviceFloatControlsProperties.calloc(stack).sType$Default();
    var all = VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(subgroups);
    if (properties.contains("VK_KHR_shader_float_controls")) {
      all.pNext(floats);
    }
    VK11.vkGetPhysicalDeviceProperties2(device, all);
    properties.addAll(membersSetIn(floats));
    API_VERSIONS.forEach(
        (name, version) -> {
          if (all.properties().apiVersion() >= version) {
            properties.add(name);
          }
        });
    boolean inCompute = (subgroups.supportedStages() & VK10.VK_SHADER_STAGE_COMPUTE_BIT) != 0;
    for (int bit = 0; inCompute && bit < SUBGROUP_OPERATIONS.size(); bit++) {
      if ((subgroups.supportedOperations() >> bit & 1) != 0) {
        properties.add("subgroup " + SUBGROUP_OPERATIONS.get(bit) + " operations");
      }
    }
  }

  /** Returns the names of all that is on offer, once the chain with these others was queried. */
  Set<String> offered(List<Struct<?>> others) {
    Set<String> names = new HashSet<>(properties);
    structs.forEach(struct -> names.addAll(membersSetIn(struct)));
    others.forEach(struct -> names.addAll(membersSetIn(struct)));
    return names;
  }

  /** The bindings name each getter as Vulkan names its member. */
  private static Set<String> membersSetIn(Struct<?> struct) {
    Set<String> names = new HashSet<>();
    for (Method getter : struct.getClass().getDeclaredMethods()) {
      try {
        if (getter.getReturnType() == boolean.class
            && getter.getParameterCount() == 0
            && (boolean) getter.invoke(struct)) {
          names.add(getter.getName());
        }
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("cannot call " + getter, e);
      }
    }
    return names;
  }
}
