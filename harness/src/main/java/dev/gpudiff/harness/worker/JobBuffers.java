package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.protocol.Layout;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.KHRBufferDeviceAddress;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferDeviceAddressInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkMemoryBarrier;

/**
 * A job's buffers, and the images that are made from them. Shaders work in the device's own memory,
 * where atomics are sound and fast; each buffer has a twin that the host can see, through which its
 * content comes and goes.
 */
final class JobBuffers implements AutoCloseable {
  private static final int TRANSFERS =
      VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;

  private record Allocation(long buffer, long memory, long mapped) {}

  private record Pair(Resource.Buffer wanted, Allocation onDevice, Allocation onHost) {
    ByteBuffer hostBytes() {
      return MemoryUtil.memByteBuffer(onHost.mapped(), wanted.size());
    }
  }

  private final Handles handles = new Handles();
  private final Gpu gpu;
  private final JobImages images;
  private final List<Pair> pairs = new ArrayList<>();

  JobBuffers(Gpu gpu) {
    this.gpu = gpu;
    images = new JobImages(gpu);
  }

  /** Allocates the buffers, and fills their host twins. */
  void fill(Job job) {
    int usage =
        TRANSFERS
            | VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
            | VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
    if (job.needsDeviceAddresses()) {
      usage |= VK12.VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
    }
    int hostAccess =
        Vma.VMA_ALLOCATION_CREATE_MAPPED_BIT | Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
    Map<Integer, Integer> texelUsage = new HashMap<>();
    job.bound(Resource.Kind.UNIFORM_TEXELS)
        .forEach(
            range -> texelUsage.put(range.buffer(), VK10.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT));
    job.bound(Resource.Kind.STORAGE_TEXELS)
        .forEach(
            range ->
                texelUsage.merge(
                    range.buffer(),
                    VK10.VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT,
                    (one, other) -> one | other));
    for (Resource.Buffer wanted : job.buffers()) {
      pairs.add(
          new Pair(
              wanted,
              allocate(
                  wanted.size(),
                  usage | texelUsage.getOrDefault(pairs.size(), 0),
                  Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE,
                  0),
              allocate(
                  wanted.size(), TRANSFERS, Vma.VMA_MEMORY_USAGE_AUTO_PREFER_HOST, hostAccess)));
    }
    for (Pair pair : pairs) {
      ByteBuffer bytes = pair.hostBytes();
      MemoryUtil.memSet(bytes, 0);
      bytes.put(0, pair.wanted().content());
      for (Layout.DeviceAddress address : pair.wanted().addresses()) {
        bytes.putLong(
            address.word() * Integer.BYTES, addressOf(address.buffer()) + address.offset());
      }
      Vma.vmaFlushAllocation(gpu.allocator(), pair.onHost().memory(), 0, VK10.VK_WHOLE_SIZE);
    }
    images.make(job, this);
  }

  long addressOf(int buffer) {
    return deviceAddress(pairs.get(buffer));
  }

  JobImages images() {
    return images;
  }

  private Allocation allocate(int size, int usage, int placement, int flags) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var info = VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage);
      var request = VmaAllocationCreateInfo.calloc(stack).usage(placement).flags(flags);
      var granted = VmaAllocationInfo.calloc(stack);
      PointerBuffer slot = stack.callocPointer(1);
      LongBuffer buffer = stack.callocLong(1);
      VulkanException.check(
          Vma.vmaCreateBuffer(gpu.allocator(), info, request, buffer, slot, granted),
          "vmaCreateBuffer");
      Allocation made = new Allocation(buffer.get(0), slot.get(0), granted.pMappedData());
      handles.own(() -> Vma.vmaDestroyBuffer(gpu.allocator(), made.buffer(), made.memory()));
      return made;
    }
  }

  private long deviceAddress(Pair pair) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      return KHRBufferDeviceAddress.vkGetBufferDeviceAddressKHR(
          gpu.device(),
          VkBufferDeviceAddressInfo.calloc(stack).sType$Default().buffer(pair.onDevice().buffer()));
    }
  }

  /** Returns the handle of one of the job's buffers. */
  long handle(int buffer) {
    return pairs.get(buffer).onDevice().buffer();
  }

  /** Records the copies to the device, and makes them visible to a dispatch. */
  void upload(VkCommandBuffer commands) {
    pairs.forEach(pair -> copy(commands, pair.onHost(), pair.onDevice(), pair.wanted().size()));
    barrier(commands, VK10.VK_PIPELINE_STAGE_TRANSFER_BIT);
    images.upload(commands);
    barrier(commands, VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT);
  }

  /** Records the copies of the outputs from the device, and makes them visible to the host. */
  void download(VkCommandBuffer commands) {
    barrier(commands, VK10.VK_PIPELINE_STAGE_TRANSFER_BIT);
    images.download(commands);
    barrier(commands, VK10.VK_PIPELINE_STAGE_TRANSFER_BIT);
    outputPairs()
        .forEach(pair -> copy(commands, pair.onDevice(), pair.onHost(), pair.wanted().size()));
    barrier(commands, VK10.VK_PIPELINE_STAGE_HOST_BIT);
  }

  /** Returns the outputs, once the download has run. */
  List<byte[]> outputs() {
    return outputPairs().map(this::read).toList();
  }

  private Stream<Pair> outputPairs() {
    return pairs.stream().filter(pair -> pair.wanted().output());
  }

  private byte[] read(Pair pair) {
    Vma.vmaInvalidateAllocation(gpu.allocator(), pair.onHost().memory(), 0, VK10.VK_WHOLE_SIZE);
    byte[] bytes = new byte[pair.wanted().size()];
    pair.hostBytes().get(bytes);
    return bytes;
  }

  private static void copy(VkCommandBuffer commands, Allocation from, Allocation to, int size) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      VK10.vkCmdCopyBuffer(
          commands, from.buffer(), to.buffer(), VkBufferCopy.calloc(1, stack).size(size));
    }
  }

  /** Orders all that was recorded so far before a later stage. */
  private static void barrier(VkCommandBuffer commands, int laterStage) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var barrier =
          VkMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .srcAccessMask(VK10.VK_ACCESS_MEMORY_WRITE_BIT)
              .dstAccessMask(VK10.VK_ACCESS_MEMORY_READ_BIT | VK10.VK_ACCESS_MEMORY_WRITE_BIT);
      VK10.vkCmdPipelineBarrier(
          commands, VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, laterStage, 0, barrier, null, null);
    }
  }

  @Override
  public void close() {
    images.close();
    pairs.clear();
    handles.close();
  }
}
