package dev.gpudiff.harness.worker;

import java.util.Map;
import org.lwjgl.vulkan.VK10;

/** Vulkan could not do what was asked. */
final class VulkanException extends RuntimeException {
  private static final Map<Integer, String> NAMES =
      Map.of(
          VK10.VK_ERROR_OUT_OF_HOST_MEMORY, "VK_ERROR_OUT_OF_HOST_MEMORY",
          VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY, "VK_ERROR_OUT_OF_DEVICE_MEMORY",
          VK10.VK_ERROR_INITIALIZATION_FAILED, "VK_ERROR_INITIALIZATION_FAILED",
          VK10.VK_ERROR_DEVICE_LOST, "VK_ERROR_DEVICE_LOST",
          VK10.VK_ERROR_LAYER_NOT_PRESENT, "VK_ERROR_LAYER_NOT_PRESENT",
          VK10.VK_ERROR_EXTENSION_NOT_PRESENT, "VK_ERROR_EXTENSION_NOT_PRESENT",
          VK10.VK_ERROR_FEATURE_NOT_PRESENT, "VK_ERROR_FEATURE_NOT_PRESENT",
          VK10.VK_ERROR_INCOMPATIBLE_DRIVER, "VK_ERROR_INCOMPATIBLE_DRIVER",
          VK10.VK_ERROR_UNKNOWN, "VK_ERROR_UNKNOWN");

  VulkanException(String detail) {
    super(detail);
  }

  /** Throws if a {@code VkResult} is an error. */
  static void check(int result, String call) {
    if (result < 0) {
      throw new VulkanException(call + " gave " + NAMES.getOrDefault(result, "VkResult " + result));
    }
  }

  String detail() {
    return String.valueOf(getMessage());
  }
}
