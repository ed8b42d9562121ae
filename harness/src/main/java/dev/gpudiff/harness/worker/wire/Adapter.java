package dev.gpudiff.harness.worker.wire;

/**
 * A physical device, in Vulkan's own numbers.
 *
 * @param type a {@code VkPhysicalDeviceType}
 * @param driverId a {@code VkDriverId}, or 0 when the driver does not tell
 */
public record Adapter(
    String name,
    int type,
    int vendorId,
    int deviceId,
    int apiVersion,
    int driverId,
    int driverVersion,
    String driverInfo,
    String pipelineCacheUuid) {}
