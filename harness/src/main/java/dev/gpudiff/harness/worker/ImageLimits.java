package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;
import dev.gpudiff.spirv.reflect.ImageUses;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageFormatProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/** Holds a job's images, samplers and texel buffers to a device's formats and limits. */
final class ImageLimits {

  private final VkPhysicalDevice device;
  private final VkPhysicalDeviceLimits limits;

  ImageLimits(VkPhysicalDevice device, VkPhysicalDeviceLimits limits) {
    this.device = device;
    this.limits = limits;
  }

  /** Returns the first thing that the device lacks for a job. */
  Optional<String> objection(Job job) {
    ImageUses uses = new ImageUses(job.shader().spirv());
    return Stream.of(
            counts(job),
            uses.offsets().stream().map(this::offset),
            job.samplers().values().stream().flatMap(this::sampler),
            job.ranges().stream()
                .filter(range -> range.format().isPresent())
                .flatMap(range -> texelBuffer(range, uses)),
            job.all(Resource.Image.class).stream().flatMap(image -> view(image.bound(), job, uses)),
            job.images().values().stream().map(this::image))
        .flatMap(Function.identity())
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Stream<Optional<String>> counts(Job job) {
    Collection<Resource.Kind> kinds = job.kinds().values();
    ToIntFunction<Set<Resource.Kind>> count =
        counted -> (int) kinds.stream().filter(counted::contains).count();
    return Stream.of(
        Abilities.past(
            "maxPerStageDescriptorSamplers",
            limits.maxPerStageDescriptorSamplers(),
            job.samplers().size()),
        Abilities.past(
            "maxSamplerAllocationCount",
            limits.maxSamplerAllocationCount(),
            Set.copyOf(job.samplers().values()).size()),
        Abilities.past(
            "maxPerStageDescriptorSampledImages",
            limits.maxPerStageDescriptorSampledImages(),
            count.applyAsInt(
                Set.of(
                    Resource.Kind.COMBINED,
                    Resource.Kind.SAMPLED_IMAGE,
                    Resource.Kind.UNIFORM_TEXELS))),
        Abilities.past(
            "maxPerStageDescriptorStorageImages",
            limits.maxPerStageDescriptorStorageImages(),
            count.applyAsInt(Set.of(Resource.Kind.STORAGE_IMAGE, Resource.Kind.STORAGE_TEXELS))),
        Abilities.past(
            "maxPerStageResources",
            limits.maxPerStageResources(),
            kinds.size() - job.all(Resource.Sampler.class).size()));
  }

  /** Some drivers forgive an offset past their limits, and would hide it. */
  private Optional<String> offset(int step) {
    return unless(
        step >= limits.minTexelOffset() && step <= limits.maxTexelOffset(),
        "a texel offset of %d is past the device's minTexelOffset of %d or maxTexelOffset of %d"
            .formatted(step, limits.minTexelOffset(), limits.maxTexelOffset()));
  }

  private Stream<Optional<String>> sampler(SamplerState sampler) {
    return Stream.of(
        unless(
            Math.abs(sampler.lodBias()) <= limits.maxSamplerLodBias(),
            "needs more than the device's maxSamplerLodBias of " + limits.maxSamplerLodBias()),
        unless(
            sampler.maxAnisotropy() <= Math.max(1, limits.maxSamplerAnisotropy()),
            "needs more than the device's maxSamplerAnisotropy of "
                + limits.maxSamplerAnisotropy()));
  }

  private Stream<Optional<String>> texelBuffer(Resource.Range range, ImageUses uses) {
    ImageFormat format = range.format().orElseThrow();
    int needed =
        range.kind() == Resource.Kind.STORAGE_TEXELS
            ? VK10.VK_FORMAT_FEATURE_STORAGE_TEXEL_BUFFER_BIT
            : VK10.VK_FORMAT_FEATURE_UNIFORM_TEXEL_BUFFER_BIT;
    int features = features(format, VkFormatProperties::bufferFeatures);
    return Stream.of(
        lack(features, needed, range.kind().words() + "s", format),
        lack(
            features,
            uses.atomics().contains(placeOf(range.at()))
                ? VK10.VK_FORMAT_FEATURE_STORAGE_TEXEL_BUFFER_ATOMIC_BIT
                : 0,
            "texel buffer atomics",
            format),
        Abilities.past(
            "maxTexelBufferElements",
            limits.maxTexelBufferElements(),
            range.size() / format.bytes()),
        Abilities.misaligned(
            "minTexelBufferOffsetAlignment",
            limits.minTexelBufferOffsetAlignment(),
            List.of(range)));
  }

  private Stream<Optional<String>> view(Layout.BoundImage bound, Job job, ImageUses uses) {
    ImageFormat format = bound.image().format();
    int features = features(format, VkFormatProperties::optimalTilingFeatures);
    int copies = VK11.VK_FORMAT_FEATURE_TRANSFER_SRC_BIT | VK11.VK_FORMAT_FEATURE_TRANSFER_DST_BIT;
    ImageUses.Place place = placeOf(bound.slot());
    boolean isFiltered =
        isAlwaysSampled(
            bound, job, uses, sampler -> sampler.filters() && sampler.compare().isEmpty());
    boolean isReduced =
        isAlwaysSampled(
            bound,
            job,
            uses,
            sampler -> sampler.reduction() != SamplerState.Reduction.WEIGHTED_AVERAGE);
    return Stream.of(
        bound.storage()
            ? lack(
                features,
                VK10.VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT | copies,
                "storage images",
                format)
            : lack(
                features,
                VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT | copies,
                "sampled images",
                format),
        lack(
            features,
            uses.atomics().contains(place) ? VK10.VK_FORMAT_FEATURE_STORAGE_IMAGE_ATOMIC_BIT : 0,
            "image atomics",
            format),
        lack(
            features,
            isFiltered ? VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT : 0,
            "linear filtering",
            format),
        lack(
            features,
            isReduced ? VK12.VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_MINMAX_BIT : 0,
            "min and max filters",
            format));
  }

  /**
   * Returns whether an instruction samples an image through its own sampler or a binding of others,
   * and all of those are such.
   */
  private static boolean isAlwaysSampled(
      Layout.BoundImage bound, Job job, ImageUses uses, Predicate<SamplerState> such) {
    ImageUses.Place image = placeOf(bound.slot());
    return uses.samplings().stream()
        .filter(sampling -> sampling.image().equals(image) && !sampling.gathers())
        .anyMatch(
            sampling ->
                job.samplers().entrySet().stream()
                    .filter(each -> placeOf(each.getKey()).equals(sampling.sampler()))
                    .filter(
                        each ->
                            !sampling.sampler().equals(image) || each.getKey().equals(bound.slot()))
                    .map(Map.Entry::getValue)
                    .allMatch(such));
  }

  private Optional<String> image(List<Layout.BoundImage> views) {
    Image image = views.get(0).image();

    try (MemoryStack stack = MemoryStack.stackPush()) {
      VkImageCreateInfo info = JobImages.describe(views, stack);
      var most = VkImageFormatProperties.calloc(stack);
      int result =
          VK10.vkGetPhysicalDeviceImageFormatProperties(
              device,
              info.format(),
              info.imageType(),
              info.tiling(),
              info.usage(),
              info.flags(),
              most);
      if (result != VK10.VK_SUCCESS) {
        return Optional.of("the device lacks " + image.type() + " images of " + image.format());
      }
      Dim3 size = image.size();
      boolean fits =
          size.x() <= most.maxExtent().width()
              && size.y() <= most.maxExtent().height()
              && size.z() <= most.maxExtent().depth()
              && image.levels() <= most.maxMipLevels()
              && image.layers() <= most.maxArrayLayers();
      boolean isCopyable =
          !image.format().isDepth()
              || IntStream.range(0, image.levels())
                  .allMatch(
                      level ->
                          image.levelBytes(level) % Integer.BYTES == 0
                              || (image.layers() == 1 && level == image.levels() - 1));
      return unless(
              fits,
              "the device's %s images of %s have at most %d x %d x %d texels, %d layers and %d levels"
                  .formatted(
                      image.type(),
                      image.format(),
                      most.maxExtent().width(),
                      most.maxExtent().height(),
                      most.maxExtent().depth(),
                      most.maxArrayLayers(),
                      most.maxMipLevels()))
          .or(
              () ->
                  unless(
                      isCopyable,
                      "Vulkan cannot copy a level of "
                          + image.format()
                          + " that starts within a dword"));
    }
  }

  private int features(ImageFormat format, ToIntFunction<VkFormatProperties> which) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var properties = VkFormatProperties.calloc(stack);
      VK10.vkGetPhysicalDeviceFormatProperties(device, format.vulkanNumber(), properties);
      return which.applyAsInt(properties);
    }
  }

  private static ImageUses.Place placeOf(Layout.Slot slot) {
    return new ImageUses.Place(slot.set(), slot.binding());
  }

  private static Optional<String> lack(int features, int needed, String what, ImageFormat format) {
    return unless((features & needed) == needed, "the device lacks " + what + " of " + format);
  }

  private static Optional<String> unless(boolean holds, String objection) {
    return holds ? Optional.empty() : Optional.of(objection);
  }
}
