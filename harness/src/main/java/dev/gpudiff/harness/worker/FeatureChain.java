package dev.gpudiff.harness.worker;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDevice8BitStorageFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceBufferDeviceAddressFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderAtomicInt64Features;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderFloat16Int8Features;
import org.lwjgl.vulkan.VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceSubgroupSizeControlFeatures;

/** The features and extensions to enable on a device: those of its profile that it has. */
final class FeatureChain {
  private static final String ATOMIC_INT64 = "VK_KHR_shader_atomic_int64";
  private static final String DEVICE_ADDRESS = "VK_KHR_buffer_device_address";
  private static final String SIZE_CONTROL = "VK_EXT_subgroup_size_control";
  private static final String NARROW_TYPES = "VK_KHR_shader_float16_int8";
  private static final String BYTE_STORAGE = "VK_KHR_8bit_storage";
  private static final String NARROW_SHUFFLES = "VK_KHR_shader_subgroup_extended_types";
  private static final String EXECUTABLES = "VK_KHR_pipeline_executable_properties";
  private static final List<String> WANTED =
      List.of(
          NARROW_TYPES,
          BYTE_STORAGE,
          NARROW_SHUFFLES,
          ATOMIC_INT64,
          DEVICE_ADDRESS,
          SIZE_CONTROL,
          EXECUTABLES,
          "VK_KHR_shader_float_controls",
          "VK_KHR_sampler_mirror_clamp_to_edge",
          "VK_EXT_sampler_filter_minmax",
          "VK_KHR_portability_subset");

  private final List<String> extensions;
  private final ShaderFeatures shaderFeatures;
  private final VkPhysicalDeviceFeatures2 chain;
  private final VkPhysicalDeviceShaderAtomicInt64Features atomics;
  private final VkPhysicalDeviceBufferDeviceAddressFeatures addresses;
  private final VkPhysicalDeviceSubgroupSizeControlFeatures sizeControl;
  private final VkPhysicalDeviceShaderFloat16Int8Features narrowTypes;
  private final VkPhysicalDevice8BitStorageFeatures byteStorage;
  private final VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures narrowShuffles;
  private final VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR executables;

  /** Queries a device. The chain lives as long as the stack's frame. */
  FeatureChain(VkPhysicalDevice device, MemoryStack stack) {
    extensions =
        Stream.concat(WANTED.stream(), ShaderFeatures.EXTENSIONS.stream())
            .filter(Extensions.of(device)::contains)
            .toList();
    chain = VkPhysicalDeviceFeatures2.calloc(stack).sType$Default();
    atomics = VkPhysicalDeviceShaderAtomicInt64Features.calloc(stack).sType$Default();
    addresses = VkPhysicalDeviceBufferDeviceAddressFeatures.calloc(stack).sType$Default();
    sizeControl = VkPhysicalDeviceSubgroupSizeControlFeatures.calloc(stack).sType$Default();
    narrowTypes = VkPhysicalDeviceShaderFloat16Int8Features.calloc(stack).sType$Default();
    byteStorage = VkPhysicalDevice8BitStorageFeatures.calloc(stack).sType$Default();
    narrowShuffles =
        VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures.calloc(stack).sType$Default();
    executables =
        VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR.calloc(stack).sType$Default();
    if (extensions.contains(EXECUTABLES)) {
      chain.pNext(executables);
    }
    if (extensions.contains(NARROW_TYPES)) {
      chain.pNext(narrowTypes);
    }
    if (extensions.contains(BYTE_STORAGE)) {
      chain.pNext(byteStorage);
    }
    if (extensions.contains(NARROW_SHUFFLES)) {
      chain.pNext(narrowShuffles);
    }
    if (extensions.contains(ATOMIC_INT64)) {
      chain.pNext(atomics);
    }
    if (extensions.contains(DEVICE_ADDRESS)) {
      chain.pNext(addresses);
    }
    if (extensions.contains(SIZE_CONTROL)) {
      chain.pNext(sizeControl);
    }
    shaderFeatures = new ShaderFeatures(device, extensions, chain, stack);
    VK11.vkGetPhysicalDeviceFeatures2(device, chain);
    addresses.bufferDeviceAddressCaptureReplay(false).bufferDeviceAddressMultiDevice(false);
    // Robust buffer access stays off with the rest: range checks are the module's own job.
    VkPhysicalDeviceFeatures core = chain.features();
    chain.features(
        VkPhysicalDeviceFeatures.calloc(stack)
            .shaderInt16(core.shaderInt16())
            .shaderInt64(core.shaderInt64())
            .shaderFloat64(core.shaderFloat64())
            .imageCubeArray(core.imageCubeArray())
            .samplerAnisotropy(core.samplerAnisotropy())
            .textureCompressionBC(core.textureCompressionBC())
            .shaderImageGatherExtended(core.shaderImageGatherExtended())
            .shaderResourceMinLod(core.shaderResourceMinLod())
            .shaderStorageImageExtendedFormats(core.shaderStorageImageExtendedFormats())
            .shaderStorageImageReadWithoutFormat(core.shaderStorageImageReadWithoutFormat())
            .shaderStorageImageWriteWithoutFormat(core.shaderStorageImageWriteWithoutFormat())
            .shaderSampledImageArrayDynamicIndexing(core.shaderSampledImageArrayDynamicIndexing())
            .shaderStorageImageArrayDynamicIndexing(core.shaderStorageImageArrayDynamicIndexing())
            .shaderUniformBufferArrayDynamicIndexing(core.shaderUniformBufferArrayDynamicIndexing())
            .shaderStorageBufferArrayDynamicIndexing(
                core.shaderStorageBufferArrayDynamicIndexing()));
  }

  void enableIn(VkDeviceCreateInfo info, MemoryStack stack) {
    info.pNext(chain.address()).ppEnabledExtensionNames(Extensions.names(extensions, stack));
  }

  /** Returns Vulkan's names for all that is enabled. */
  Set<String> offered() {
    return shaderFeatures.offered(
        List.of(chain.features(), atomics, addresses, narrowTypes, byteStorage, narrowShuffles));
  }

  boolean controlsSubgroupSize() {
    return sizeControl.subgroupSizeControl();
  }

  boolean showsExecutables() {
    return executables.pipelineExecutableInfo();
  }

  boolean fillsSubgroups() {
    return sizeControl.computeFullSubgroups();
  }
}
