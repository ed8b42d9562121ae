package dev.gpudiff.harness.worker;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkInstance;

/** The errors that the validation layer has reported and nobody has yet claimed. */
final class ValidationLog {
  private final List<String> errors = new ArrayList<>();

  /** Has an instance's layer report here for as long as the owner lives. */
  void listen(VkInstance instance, Handles owner) {
    VkDebugUtilsMessengerCallbackEXT callback =
        VkDebugUtilsMessengerCallbackEXT.create(
            (severity, types, data, user) -> {
              add(
                  String.valueOf(
                      VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString()));
              return VK10.VK_FALSE;
            });
    owner.own(callback::free);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var info =
          VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
              .sType$Default()
              .messageSeverity(EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
              .messageType(EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT)
              .pfnUserCallback(callback);
      owner.make(
          "vkCreateDebugUtilsMessengerEXT",
          handle -> EXTDebugUtils.vkCreateDebugUtilsMessengerEXT(instance, info, null, handle),
          handle -> EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT(instance, handle, null));
    }
  }

  /** Commits a harmless error, since a silent layer proves nothing unless it is known to speak. */
  void proveThatItReports(VkDevice device) {
    List<String> earlier = drain();
    if (!earlier.isEmpty()) {
      throw new VulkanException("the validation layer objects to the device: " + earlier.get(0));
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      int undefinedFlag = 1 << 30;
      var info = VkFenceCreateInfo.calloc(stack).sType$Default().flags(undefinedFlag);
      LongBuffer fence = stack.callocLong(1);
      VK10.vkCreateFence(device, info, null, fence);
      VK10.vkDestroyFence(device, fence.get(0), null);
    }
    if (drain().stream().noneMatch(error -> error.contains("VUID-VkFenceCreateInfo-flags"))) {
      throw new VulkanException(
          "the validation layer did not report a deliberate error; check its settings");
    }
  }

  /** Returns the errors since the last call. */
  synchronized List<String> drain() {
    List<String> drained = List.copyOf(errors);
    errors.clear();
    return drained;
  }

  private synchronized void add(String error) {
    errors.add(error);
  }
}
