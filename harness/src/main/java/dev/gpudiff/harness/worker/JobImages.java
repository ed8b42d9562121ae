package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkBufferViewCreateInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkImageViewUsageCreateInfo;
import org.lwjgl.vulkan.VkSamplerCreateInfo;
import org.lwjgl.vulkan.VkSamplerReductionModeCreateInfo;

/**
 * A job's images, samplers and texel buffers. An image is filled from one of the job's buffers
 * before each dispatch, and stays in the general layout, which suits every use.
 */
final class JobImages implements AutoCloseable {
  private static final int LAYOUT = VK10.VK_IMAGE_LAYOUT_GENERAL;

  /** In the order of {@code VkComponentSwizzle}, after the identity. */
  private static final String SWIZZLES = "?01rgba";

  private record Made(Image shape, long image, long buffer, boolean isWritten) {}

  private final Handles handles = new Handles();
  private final Gpu gpu;
  private final List<Made> images = new ArrayList<>();
  private final Map<Layout.Slot, Long> views = new HashMap<>();
  private final Map<SamplerState, Long> samplers = new HashMap<>();

  JobImages(Gpu gpu) {
    this.gpu = gpu;
  }

  /** Makes what a job needs, once its buffers are there. */
  void make(Job job, JobBuffers buffers) {
    job.images()
        .forEach(
            (buffer, bound) -> {
              long image = createImage(bound);
              images.add(
                  new Made(
                      bound.get(0).image(), image, buffers.handle(buffer), bound.get(0).storage()));
              bound.forEach(each -> views.put(each.slot(), createView(image, each)));
            });
    for (Resource.Range range : job.ranges()) {
      range
          .format()
          .ifPresent(
              format ->
                  views.put(range.at(), createView(buffers.handle(range.buffer()), range, format)));
    }
    job.samplers().values().forEach(state -> samplers.computeIfAbsent(state, this::createSampler));
    if (!images.isEmpty()) {
      gpu.execute(this::enterLayout);
    }
  }

  /** Returns the image view or the buffer view of a slot. */
  long view(Layout.Slot slot) {
    return Objects.requireNonNull(views.get(slot));
  }

  long sampler(SamplerState state) {
    return Objects.requireNonNull(samplers.get(state));
  }

  /** Returns the image behind some views, in the format of the first. */
  static VkImageCreateInfo describe(List<Layout.BoundImage> views, MemoryStack stack) {
    Image image = views.get(0).image();
    int usage = VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    int flags = 0;
    for (Layout.BoundImage each : views) {
      usage |= usage(each);
      flags |=
          each.image().format() == image.format() ? 0 : VK10.VK_IMAGE_CREATE_MUTABLE_FORMAT_BIT;
      flags |=
          each.view().type().shown() == ImageType.CUBE
              ? VK10.VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT
              : 0;
    }
    return VkImageCreateInfo.calloc(stack)
        .sType$Default()
        .flags(flags)
        .imageType(image.type().axes() - 1)
        .format(image.format().vulkanNumber())
        .extent(extent -> extent.set(image.size().x(), image.size().y(), image.size().z()))
        .mipLevels(image.levels())
        .arrayLayers(image.layers())
        .samples(VK10.VK_SAMPLE_COUNT_1_BIT)
        .tiling(VK10.VK_IMAGE_TILING_OPTIMAL)
        .usage(usage);
  }

  private static int usage(Layout.BoundImage bound) {
    return bound.storage() ? VK10.VK_IMAGE_USAGE_STORAGE_BIT : VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
  }

  private static int aspect(Image image) {
    return image.format().isDepth()
        ? VK10.VK_IMAGE_ASPECT_DEPTH_BIT
        : VK10.VK_IMAGE_ASPECT_COLOR_BIT;
  }

  private long createImage(List<Layout.BoundImage> bound) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var request =
          VmaAllocationCreateInfo.calloc(stack).usage(Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
      PointerBuffer slot = stack.callocPointer(1);
      LongBuffer made = stack.callocLong(1);
      VulkanException.check(
          Vma.vmaCreateImage(gpu.allocator(), describe(bound, stack), request, made, slot, null),
          "vmaCreateImage");
      long image = made.get(0);
      long memory = slot.get(0);
      handles.own(() -> Vma.vmaDestroyImage(gpu.allocator(), image, memory));
      return image;
    }
  }

  private long createView(long image, Layout.BoundImage bound) {
    ImageView view = bound.view();
    int[] from = view.swizzle().chars().map(SWIZZLES::indexOf).toArray();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var info =
          VkImageViewCreateInfo.calloc(stack)
              .sType$Default()
              .pNext(VkImageViewUsageCreateInfo.calloc(stack).sType$Default().usage(usage(bound)))
              .image(image)
              .viewType(view.type().ordinal())
              .format(bound.image().format().vulkanNumber());
      if (!view.swizzle().equals(ImageView.IDENTITY)) {
        info.components().set(from[0], from[1], from[2], from[3]);
      }
      info.subresourceRange()
          .set(
              aspect(bound.image()),
              view.baseLevel(),
              view.levels(),
              view.baseLayer(),
              view.layers());
      return handles.make(
          "vkCreateImageView",
          handle -> VK10.vkCreateImageView(gpu.device(), info, null, handle),
          handle -> VK10.vkDestroyImageView(gpu.device(), handle, null));
    }
  }

  private long createView(long buffer, Resource.Range range, ImageFormat format) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var info =
          VkBufferViewCreateInfo.calloc(stack)
              .sType$Default()
              .buffer(buffer)
              .format(format.vulkanNumber())
              .offset(range.offset())
              .range(range.size());
      return handles.make(
          "vkCreateBufferView",
          handle -> VK10.vkCreateBufferView(gpu.device(), info, null, handle),
          handle -> VK10.vkDestroyBufferView(gpu.device(), handle, null));
    }
  }

  private long createSampler(SamplerState state) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var info =
          VkSamplerCreateInfo.calloc(stack)
              .sType$Default()
              .magFilter(state.magFilter().ordinal())
              .minFilter(state.minFilter().ordinal())
              .mipmapMode(state.mipmapMode().ordinal())
              .addressModeU(state.addressU().ordinal())
              .addressModeV(state.addressV().ordinal())
              .addressModeW(state.addressW().ordinal())
              .mipLodBias(state.lodBias())
              .minLod(state.minLod())
              .maxLod(state.maxLod())
              .anisotropyEnable(state.maxAnisotropy() > 1)
              .maxAnisotropy(state.maxAnisotropy())
              .compareEnable(state.compare().isPresent())
              .compareOp(state.compare().map(Enum::ordinal).orElse(0))
              .borderColor(state.border().ordinal())
              .unnormalizedCoordinates(state.unnormalized());
      if (state.reduction() != SamplerState.Reduction.WEIGHTED_AVERAGE) {
        info.pNext(
            VkSamplerReductionModeCreateInfo.calloc(stack)
                .sType$Default()
                .reductionMode(state.reduction().ordinal()));
      }
      return handles.make(
          "vkCreateSampler",
          handle -> VK10.vkCreateSampler(gpu.device(), info, null, handle),
          handle -> VK10.vkDestroySampler(gpu.device(), handle, null));
    }
  }

  private void enterLayout(VkCommandBuffer commands) {
    for (Made made : images) {
      try (MemoryStack stack = MemoryStack.stackPush()) {
        var barrier =
            VkImageMemoryBarrier.calloc(1, stack)
                .sType$Default()
                .srcAccessMask(VK10.VK_ACCESS_MEMORY_WRITE_BIT)
                .dstAccessMask(VK10.VK_ACCESS_TRANSFER_WRITE_BIT)
                .newLayout(LAYOUT)
                .srcQueueFamilyIndex(VK10.VK_QUEUE_FAMILY_IGNORED)
                .dstQueueFamilyIndex(VK10.VK_QUEUE_FAMILY_IGNORED)
                .image(made.image());
        barrier
            .subresourceRange()
            .set(aspect(made.shape()), 0, made.shape().levels(), 0, made.shape().layers());
        VK10.vkCmdPipelineBarrier(
            commands,
            VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
            VK10.VK_PIPELINE_STAGE_TRANSFER_BIT,
            0,
            null,
            null,
            barrier);
      }
    }
  }

  /** Records the copies from the buffers to the images. */
  void upload(VkCommandBuffer commands) {
    for (Made made : images) {
      forEachLevel(
          made.shape(),
          region ->
              VK10.vkCmdCopyBufferToImage(commands, made.buffer(), made.image(), LAYOUT, region));
    }
  }

  /** Records the copies from the storage images to the buffers. */
  void download(VkCommandBuffer commands) {
    for (Made made : images) {
      if (made.isWritten()) {
        forEachLevel(
            made.shape(),
            region ->
                VK10.vkCmdCopyImageToBuffer(commands, made.image(), LAYOUT, made.buffer(), region));
      }
    }
  }

  private static void forEachLevel(Image shape, Consumer<VkBufferImageCopy.Buffer> copy) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var region = VkBufferImageCopy.calloc(1, stack);
      for (int layer = 0; layer < shape.layers(); layer++) {
        for (int level = 0; level < shape.levels(); level++) {
          Dim3 size = shape.size(level);
          region.bufferOffset(shape.offsetOf(layer, level));
          region.imageSubresource().set(aspect(shape), level, layer, 1);
          region.imageExtent().set(size.x(), size.y(), size.z());
          copy.accept(region);
        }
      }
    }
  }

  @Override
  public void close() {
    images.clear();
    views.clear();
    samplers.clear();
    handles.close();
  }
}
