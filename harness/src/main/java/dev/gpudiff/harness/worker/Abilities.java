package dev.gpudiff.harness.worker;

import static java.util.Map.entry;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceSubgroupProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceSubgroupSizeControlProperties;

/** What a device claims that it can do, and the limits that a job must keep. */
final class Abilities {
  /** The size to pin where there is a choice: no guest wave is narrower. */
  private static final int PREFERRED_SUBGROUP = 32;

  /** Vulkan's names for what each feature of a profile stands for. Probes measure the others. */
  private static final Map<Feature, List<String>> PROFILE =
      Map.ofEntries(
          entry(
              Feature.SUBGROUP_EXCHANGE,
              List.of(
                  "subgroup basic operations",
                  "subgroup ballot operations",
                  "subgroup shuffle operations")),
          entry(Feature.INT8, List.of("shaderInt8")),
          entry(Feature.INT16, List.of("shaderInt16")),
          entry(Feature.INT64, List.of("shaderInt64")),
          entry(Feature.FLOAT16, List.of("shaderFloat16")),
          entry(Feature.FLOAT64, List.of("shaderFloat64")),
          entry(Feature.BYTE_STORAGE, List.of("storageBuffer8BitAccess")),
          entry(Feature.NARROW_SHUFFLES, List.of("shaderSubgroupExtendedTypes")),
          entry(Feature.BUFFER_INT64_ATOMICS, List.of("shaderBufferInt64Atomics")),
          entry(Feature.SHARED_INT64_ATOMICS, List.of("shaderSharedInt64Atomics")),
          entry(Feature.CUBE_ARRAYS, List.of("imageCubeArray")),
          entry(Feature.READ_WITHOUT_FORMAT, List.of("shaderStorageImageReadWithoutFormat")),
          entry(Feature.WRITE_WITHOUT_FORMAT, List.of("shaderStorageImageWriteWithoutFormat")),
          entry(Feature.EXTENDED_GATHER, List.of("shaderImageGatherExtended")),
          entry(Feature.MIN_LOD, List.of("shaderResourceMinLod")),
          entry(
              Feature.IMAGE_INDEXING,
              List.of(
                  "shaderSampledImageArrayDynamicIndexing",
                  "shaderStorageImageArrayDynamicIndexing")),
          entry(
              Feature.NON_UNIFORM_IMAGE_INDEXING,
              List.of(
                  "shaderSampledImageArrayNonUniformIndexing",
                  "shaderStorageImageArrayNonUniformIndexing")),
          entry(Feature.ANISOTROPY, List.of("samplerAnisotropy")),
          entry(Feature.MIN_MAX_FILTERS, List.of("VK_EXT_sampler_filter_minmax")),
          entry(Feature.MIRROR_CLAMP, List.of("VK_KHR_sampler_mirror_clamp_to_edge")),
          entry(Feature.DEVICE_ADDRESSES, List.of("bufferDeviceAddress")));

  private final VkPhysicalDeviceProperties2 properties =
      VkPhysicalDeviceProperties2.create().sType$Default();
  private final VkPhysicalDeviceSubgroupProperties subgroups =
      VkPhysicalDeviceSubgroupProperties.create().sType$Default();
  private final VkPhysicalDeviceSubgroupSizeControlProperties sizes =
      VkPhysicalDeviceSubgroupSizeControlProperties.create().sType$Default();
  private final VkPhysicalDeviceLimits limits = properties.properties().limits();
  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final Set<String> offered;
  private final ImageLimits imageLimits;
  private final boolean fillsSubgroups;
  private final boolean showsExecutables;

  Abilities(VkPhysicalDevice device, FeatureChain chain) {
    properties.pNext(subgroups);
    if (chain.controlsSubgroupSize()) {
      properties.pNext(sizes);
    }
    VK11.vkGetPhysicalDeviceProperties2(device, properties);
    fillsSubgroups = chain.fillsSubgroups();
    showsExecutables = chain.showsExecutables();
    offered = chain.offered();
    imageLimits = new ImageLimits(device, limits);
    PROFILE.forEach(
        (feature, names) -> {
          if (offered.containsAll(names)) {
            features.add(feature);
          }
        });
  }

  DeviceProfile profile() {
    int subgroupSize = subgroups.subgroupSize();
    int unpinned =
        Math.min(limits.maxComputeWorkGroupInvocations(), limits.maxComputeWorkGroupSize(0));
    long invocations = unpinned;
    if (pinsSubgroupSize()) {
      subgroupSize =
          Math.max(sizes.minSubgroupSize(), Math.min(PREFERRED_SUBGROUP, sizes.maxSubgroupSize()));
      long subgroupLimit = Integer.toUnsignedLong(sizes.maxComputeWorkgroupSubgroups());
      invocations = Math.min(invocations, subgroupLimit * subgroupSize);
    }
    return new DeviceProfile(
        subgroupSize, (int) invocations, limits.maxComputeSharedMemorySize(), features, unpinned);
  }

  double nanosecondsPerTick() {
    return limits.timestampPeriod();
  }

  boolean hasDeviceAddresses() {
    return features.contains(Feature.DEVICE_ADDRESSES);
  }

  boolean pinsSubgroupSize() {
    return includesCompute(sizes.requiredSubgroupSizeStages());
  }

  boolean fillsSubgroups() {
    return fillsSubgroups;
  }

  boolean showsExecutables() {
    return showsExecutables;
  }

  /** Returns whether the driver may put off compiling until the first dispatch. */
  boolean isSoftware() {
    return properties.properties().deviceType() == VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
  }

  /** Returns the first limit that a job is past. */
  Optional<String> objection(Job job) {
    Optional<String> lack = job.objection(offered);
    if (lack.isPresent()) {
      return lack;
    }
    int size = job.shader().subgroupSize();
    if (size != 0
        && pinsSubgroupSize()
        && (size < sizes.minSubgroupSize() || size > sizes.maxSubgroupSize())) {
      return Optional.of("the device has no subgroups of " + size);
    }
    List<Resource.Range> storage = job.bound(Resource.Kind.STORAGE);
    List<Resource.Range> uniform = job.bound(Resource.Kind.UNIFORM);
    int sets = job.slots().stream().mapToInt(slot -> slot.set() + 1).max().orElse(0);
    return Stream.of(
            past(
                "maxComputeWorkGroupCount[0]",
                limits.maxComputeWorkGroupCount(0),
                job.groups().x()),
            past(
                "maxComputeWorkGroupCount[1]",
                limits.maxComputeWorkGroupCount(1),
                job.groups().y()),
            past(
                "maxComputeWorkGroupCount[2]",
                limits.maxComputeWorkGroupCount(2),
                job.groups().z()),
            past("maxStorageBufferRange", limits.maxStorageBufferRange(), largest(storage)),
            past("maxUniformBufferRange", limits.maxUniformBufferRange(), largest(uniform)),
            misaligned(
                "minStorageBufferOffsetAlignment",
                limits.minStorageBufferOffsetAlignment(),
                storage),
            misaligned(
                "minUniformBufferOffsetAlignment",
                limits.minUniformBufferOffsetAlignment(),
                uniform),
            past("maxBoundDescriptorSets", limits.maxBoundDescriptorSets(), sets),
            past(
                "maxPerStageDescriptorStorageBuffers",
                limits.maxPerStageDescriptorStorageBuffers(),
                storage.size()),
            past(
                "maxPerStageDescriptorUniformBuffers",
                limits.maxPerStageDescriptorUniformBuffers(),
                uniform.size()),
            past(
                "maxPushConstantsSize",
                limits.maxPushConstantsSize(),
                job.pushConstants().size() * Integer.BYTES))
        .flatMap(Optional::stream)
        .findFirst()
        .or(() -> job.usesTexels() ? imageLimits.objection(job) : Optional.empty());
  }

  private static int largest(List<Resource.Range> ranges) {
    return ranges.stream().mapToInt(Resource.Range::size).max().orElse(0);
  }

  static Optional<String> misaligned(String name, long alignment, List<Resource.Range> ranges) {
    return ranges.stream()
        .filter(range -> range.offset() % alignment != 0)
        .findFirst()
        .map(
            range ->
                "%s starts %d bytes into memory that it shares with another buffer, and the device's %s is %d"
                    .formatted(range.at().name(), range.offset(), name, alignment));
  }

  static Optional<String> past(String name, int limit, int needed) {
    return Integer.compareUnsigned(needed, limit) > 0
        ? Optional.of("needs more than the device's " + name + " of " + limit)
        : Optional.empty();
  }

  private static boolean includesCompute(int stages) {
    return (stages & VK10.VK_SHADER_STAGE_COMPUTE_BIT) != 0;
  }
}
