package dev.gpudiff.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A {@code VkSamplerCreateInfo}. Each enum is in the order of Vulkan's.
 *
 * @param maxAnisotropy 1 for none
 * @param compare present if it compares depths
 */
public record SamplerState(
    Filter magFilter,
    Filter minFilter,
    Filter mipmapMode,
    AddressMode addressU,
    AddressMode addressV,
    AddressMode addressW,
    float lodBias,
    float minLod,
    float maxLod,
    float maxAnisotropy,
    Optional<Compare> compare,
    Border border,
    boolean unnormalized,
    Reduction reduction) {
  /** {@code VK_LOD_CLAMP_NONE}. */
  public static final float ANY_LOD = 1000;

  /** {@code VkFilter}, and {@code VkSamplerMipmapMode}. */
  public enum Filter {
    NEAREST,
    LINEAR
  }

  /** {@code VkSamplerAddressMode}. */
  public enum AddressMode {
    REPEAT,
    MIRRORED_REPEAT,
    CLAMP_TO_EDGE,
    CLAMP_TO_BORDER,
    MIRROR_CLAMP_TO_EDGE
  }

  /** {@code VkCompareOp}. */
  public enum Compare {
    NEVER,
    LESS,
    EQUAL,
    LESS_OR_EQUAL,
    GREATER,
    NOT_EQUAL,
    GREATER_OR_EQUAL,
    ALWAYS
  }

  /** {@code VkBorderColor}. */
  public enum Border {
    FLOAT_TRANSPARENT_BLACK,
    INT_TRANSPARENT_BLACK,
    FLOAT_OPAQUE_BLACK,
    INT_OPAQUE_BLACK,
    FLOAT_OPAQUE_WHITE,
    INT_OPAQUE_WHITE
  }

  /** {@code VkSamplerReductionMode}. */
  public enum Reduction {
    WEIGHTED_AVERAGE,
    MIN,
    MAX
  }

  /**
   * Checks that Vulkan has such a sampler.
   *
   * @throws IllegalArgumentException with the reason, in words for users
   */
  public SamplerState {
    if (!(Float.isFinite(lodBias) && minLod <= maxLod && maxAnisotropy >= 1)) {
      throw new IllegalArgumentException(
          "a sampler has a finite bias, a least LOD that is not above its greatest, and an anisotropy of 1 or more");
    }
    if (compare.isPresent() && reduction != Reduction.WEIGHTED_AVERAGE) {
      throw new IllegalArgumentException("a sampler that compares takes no min or max reduction");
    }
    List<AddressMode> clamps = List.of(AddressMode.CLAMP_TO_EDGE, AddressMode.CLAMP_TO_BORDER);
    if (unnormalized
        && !(magFilter == minFilter
            && mipmapMode == Filter.NEAREST
            && minLod == 0
            && maxLod == 0
            && clamps.containsAll(List.of(addressU, addressV))
            && maxAnisotropy == 1
            && compare.isEmpty())) {
      throw new IllegalArgumentException(
          "an unnormalized sampler has one filter, nearest mipmaps, LODs of 0, U and V clamped to the edge or the border, and neither anisotropy nor comparison");
    }
  }

  /** Returns one with the same filter and address mode throughout, which reaches every level. */
  public static SamplerState of(
      Filter filter, AddressMode address, Optional<Compare> compare, Border border) {
    return new SamplerState(
        filter,
        filter,
        filter,
        address,
        address,
        address,
        0,
        0,
        ANY_LOD,
        1,
        compare,
        border,
        false,
        Reduction.WEIGHTED_AVERAGE);
  }

  /** Returns whether it mixes texels, which not every format allows. */
  public boolean filters() {
    return List.of(magFilter, minFilter, mipmapMode).contains(Filter.LINEAR);
  }

  /** Returns Vulkan's names for the features that it needs. */
  public List<String> needs() {
    List<String> needs = new ArrayList<>();
    if (List.of(addressU, addressV, addressW).contains(AddressMode.MIRROR_CLAMP_TO_EDGE)) {
      needs.add("VK_KHR_sampler_mirror_clamp_to_edge");
    }
    if (maxAnisotropy > 1) {
      needs.add("samplerAnisotropy");
    }
    if (reduction != Reduction.WEIGHTED_AVERAGE) {
      needs.add("VK_EXT_sampler_filter_minmax");
    }
    return needs;
  }
}
