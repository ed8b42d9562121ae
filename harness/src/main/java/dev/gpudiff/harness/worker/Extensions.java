package dev.gpudiff.harness.worker;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;

/** Vulkan's lists of extension names. */
final class Extensions {
  private interface Query {
    int enumerate(IntBuffer count, VkExtensionProperties.@Nullable Buffer properties);
  }

  private Extensions() {}

  static Set<String> ofInstance() {
    return list(
        (count, found) ->
            VK10.vkEnumerateInstanceExtensionProperties((ByteBuffer) null, count, found));
  }

  static Set<String> of(VkPhysicalDevice device) {
    return list(
        (count, found) ->
            VK10.vkEnumerateDeviceExtensionProperties(device, (ByteBuffer) null, count, found));
  }

  /** Returns names as a C array. */
  static PointerBuffer names(List<String> names, MemoryStack stack) {
    PointerBuffer pointers = stack.mallocPointer(names.size());
    names.forEach(name -> pointers.put(stack.UTF8(name)));
    return pointers.flip();
  }

  private static Set<String> list(Query query) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer count = stack.callocInt(1);
      VulkanException.check(query.enumerate(count, null), "listing extensions");
      VkExtensionProperties.Buffer found = VkExtensionProperties.calloc(count.get(0), stack);
      VulkanException.check(query.enumerate(count, found), "listing extensions");
      return found.stream()
          .map(VkExtensionProperties::extensionNameString)
          .collect(Collectors.toSet());
    }
  }
}
