package dev.gpudiff.protocol;

import java.util.Set;

/**
 * What a recompiler may rely on. Every device has Vulkan 1.1 and takes SPIR-V 1.3.
 *
 * @param subgroupSize the size that a module gets, pinned or measured
 * @param maxInvocations per workgroup, and along its x axis
 * @param features all are enabled on the device
 * @param maxUnpinnedInvocations the limit for a module that asks for no subgroup size
 */
public record DeviceProfile(
    int subgroupSize,
    int maxInvocations,
    int maxSharedBytes,
    Set<Feature> features,
    int maxUnpinnedInvocations) {
  /** Something that not every device has. */
  public enum Feature {
    /** Subgroup ballot and shuffle in compute shaders. */
    SUBGROUP_EXCHANGE,
    INT64,
    FLOAT64,
    /** {@code shaderBufferInt64Atomics}. */
    BUFFER_INT64_ATOMICS,
    /** {@code shaderSharedInt64Atomics}. */
    SHARED_INT64_ATOMICS,
    /** {@code bufferDeviceAddress}. */
    DEVICE_ADDRESSES,
    INT8,
    INT16,
    FLOAT16,
    /** {@code storageBuffer8BitAccess}. */
    BYTE_STORAGE,
    /** {@code shaderSubgroupExtendedTypes}. */
    NARROW_SHUFFLES,
    /** A probe saw f32 add and multiply round to nearest even on normal numbers. */
    NEAREST_EVEN_ADD_MULTIPLY,
    /** A probe saw f32 {@code Fma} round once, to nearest even, on normal numbers. */
    FUSED_FMA,
    /** {@code imageCubeArray}. */
    CUBE_ARRAYS,
    /** {@code shaderStorageImageReadWithoutFormat}. */
    READ_WITHOUT_FORMAT,
    /** {@code shaderStorageImageWriteWithoutFormat}. */
    WRITE_WITHOUT_FORMAT,
    /** {@code shaderImageGatherExtended}. */
    EXTENDED_GATHER,
    /** {@code shaderResourceMinLod}. */
    MIN_LOD,
    /** Arrays of sampled and of storage images take a dynamically uniform index. */
    IMAGE_INDEXING,
    /** They take any index. */
    NON_UNIFORM_IMAGE_INDEXING,
    /** {@code samplerAnisotropy}. */
    ANISOTROPY,
    /** {@code VK_EXT_sampler_filter_minmax}. */
    MIN_MAX_FILTERS,
    /** {@code VK_KHR_sampler_mirror_clamp_to_edge}. */
    MIRROR_CLAMP
  }

  /** A device whose limit for workgroups does not depend on the subgroup size. */
  public DeviceProfile(
      int subgroupSize, int maxInvocations, int maxSharedBytes, Set<Feature> features) {
    this(subgroupSize, maxInvocations, maxSharedBytes, features, maxInvocations);
  }

  /** Returns the profile for a module that asks for no subgroup size. */
  public DeviceProfile unpinned() {
    return new DeviceProfile(subgroupSize, maxUnpinnedInvocations, maxSharedBytes, features);
  }

  /** Returns whether the device has a feature. */
  public boolean has(Feature feature) {
    return features.contains(feature);
  }
}
