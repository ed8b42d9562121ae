package dev.gpudiff.harness.worker;

import java.nio.IntBuffer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkQueueFamilyProperties;
import org.lwjgl.vulkan.VkSubmitInfo;

/** A logical device with its compute queue and its memory allocator. */
final class Gpu implements AutoCloseable {
  private final Handles handles = new Handles();
  private final Abilities abilities;
  private final VkDevice device;
  private final VkQueue queue;
  private final VkCommandBuffer commands;
  private final long allocator;
  private final int timestampBits;

  Gpu(Instance instance, int adapter) {
    VkPhysicalDevice physical = instance.physicalDevice(adapter);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      FeatureChain features = new FeatureChain(physical, stack);
      abilities = new Abilities(physical, features);
      var families = queueFamilies(physical, stack);
      int family = computeFamily(families);
      timestampBits = families.get(family).timestampValidBits();
      device = createDevice(physical, family, features, stack);
      handles.own(() -> VK10.vkDestroyDevice(device, null));
      if (instance.validates()) {
        instance.validationLog().proveThatItReports(device);
      }
      PointerBuffer handle = stack.callocPointer(1);
      VK10.vkGetDeviceQueue(device, family, 0, handle);
      queue = new VkQueue(handle.get(0), device);
      commands = createCommandBuffer(family, stack);
      allocator = createAllocator(physical, stack);
      handles.own(() -> Vma.vmaDestroyAllocator(allocator));
    }
  }

  private static VkQueueFamilyProperties.Buffer queueFamilies(
      VkPhysicalDevice physical, MemoryStack stack) {
    IntBuffer count = stack.callocInt(1);
    VK10.vkGetPhysicalDeviceQueueFamilyProperties(physical, count, null);
    var families = VkQueueFamilyProperties.calloc(count.get(0), stack);
    VK10.vkGetPhysicalDeviceQueueFamilyProperties(physical, count, families);
    return families;
  }

  private static int computeFamily(VkQueueFamilyProperties.Buffer families) {
    return IntStream.range(0, families.capacity())
        .filter(family -> (families.get(family).queueFlags() & VK10.VK_QUEUE_COMPUTE_BIT) != 0)
        .findFirst()
        .orElseThrow(() -> new VulkanException("the device has no compute queue"));
  }

  private static VkDevice createDevice(
      VkPhysicalDevice physical, int family, FeatureChain features, MemoryStack stack) {
    var queues = VkDeviceQueueCreateInfo.calloc(1, stack);
    queues.get(0).sType$Default().queueFamilyIndex(family).pQueuePriorities(stack.floats(0.5f));
    var info = VkDeviceCreateInfo.calloc(stack).sType$Default().pQueueCreateInfos(queues);
    features.enableIn(info, stack);
    PointerBuffer handle = stack.callocPointer(1);
    VulkanException.check(VK10.vkCreateDevice(physical, info, null, handle), "vkCreateDevice");
    return new VkDevice(handle.get(0), physical, info, VK11.VK_API_VERSION_1_1);
  }

  private VkCommandBuffer createCommandBuffer(int family, MemoryStack stack) {
    var poolInfo =
        VkCommandPoolCreateInfo.calloc(stack)
            .sType$Default()
            .flags(VK10.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT)
            .queueFamilyIndex(family);
    long pool =
        handles.make(
            "vkCreateCommandPool",
            handle -> VK10.vkCreateCommandPool(device, poolInfo, null, handle),
            handle -> VK10.vkDestroyCommandPool(device, handle, null));
    var info =
        VkCommandBufferAllocateInfo.calloc(stack)
            .sType$Default()
            .commandPool(pool)
            .commandBufferCount(1);
    PointerBuffer handle = stack.callocPointer(1);
    VulkanException.check(
        VK10.vkAllocateCommandBuffers(device, info, handle), "vkAllocateCommandBuffers");
    return new VkCommandBuffer(handle.get(0), device);
  }

  private long createAllocator(VkPhysicalDevice physical, MemoryStack stack) {
    var info =
        VmaAllocatorCreateInfo.calloc(stack)
            .flags(
                abilities.hasDeviceAddresses()
                    ? Vma.VMA_ALLOCATOR_CREATE_BUFFER_DEVICE_ADDRESS_BIT
                    : 0)
            .instance(physical.getInstance())
            .physicalDevice(physical)
            .device(device)
            .vulkanApiVersion(VK11.VK_API_VERSION_1_1)
            .preferredLargeHeapBlockSize(32L << 20)
            .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(physical.getInstance(), device));
    PointerBuffer handle = stack.callocPointer(1);
    VulkanException.check(Vma.vmaCreateAllocator(info, handle), "vmaCreateAllocator");
    return handle.get(0);
  }

  /** Records commands in place of the last. */
  void record(Consumer<VkCommandBuffer> recorder) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var begin =
          VkCommandBufferBeginInfo.calloc(stack)
              .sType$Default()
              .flags(VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
      VulkanException.check(VK10.vkBeginCommandBuffer(commands, begin), "vkBeginCommandBuffer");
      recorder.accept(commands);
      VulkanException.check(VK10.vkEndCommandBuffer(commands), "vkEndCommandBuffer");
    }
  }

  /** Records commands, submits them and waits. The deadline is the harness's to keep. */
  synchronized void execute(Consumer<VkCommandBuffer> recorder) {
    record(recorder);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var submit =
          VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
      VulkanException.check(
          VK10.vkQueueSubmit(queue, submit, VK10.VK_NULL_HANDLE), "vkQueueSubmit");
      VulkanException.check(VK10.vkQueueWaitIdle(queue), "vkQueueWaitIdle");
      VulkanException.check(VK10.vkResetCommandBuffer(commands, 0), "vkResetCommandBuffer");
    }
  }

  Abilities abilities() {
    return abilities;
  }

  VkDevice device() {
    return device;
  }

  /** Returns how many bits the queue's timestamps have; 0 when it has none. */
  int timestampBits() {
    return timestampBits;
  }

  long allocator() {
    return allocator;
  }

  @Override
  public void close() {
    handles.close();
  }
}
