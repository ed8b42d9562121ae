package dev.gpudiff.isa.image;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The four dwords that describe a sampler. Each enum is in the order of its field's values.
 *
 * @param address along x, y and z
 * @param zFilter 0 if slices are filtered as rows are, else one more than a {@link Filter}'s value
 * @param anisotropic whether a filter may take more than one sample
 * @param lodBias like the two limits, a multiple of 1/256
 * @param seamless whether a cube's filter reaches into the next face
 * @param degamma whether texels are decoded from sRGB; if absent, as their format says
 */
public record SamplerDescriptor(
    List<Address> address,
    Filter magFilter,
    Filter minFilter,
    MipFilter mipFilter,
    int zFilter,
    boolean anisotropic,
    Border border,
    Compare compare,
    float lodBias,
    float minLod,
    float maxLod,
    boolean unnormalized,
    boolean seamless,
    Optional<Boolean> degamma) {
  public static final int DWORDS = 4;

  /** A level of detail is held in steps of one over this. */
  public static final int LOD_STEPS = 256;

  private static final Bits ANISOTROPY = new Bits(0, 9, 3);
  private static final Bits COMPARE = new Bits(0, 12, 3);
  private static final Bits UNNORMALIZED = new Bits(0, 15, 1);
  private static final Bits MC_COORD_TRUNC = new Bits(0, 19, 1);
  private static final Bits FORCE_DEGAMMA = new Bits(0, 20, 1);
  private static final Bits DISABLE_CUBE_WRAP = new Bits(0, 28, 1);
  private static final Bits REDUCTION = new Bits(0, 29, 2);
  private static final Bits SKIP_DEGAMMA = new Bits(0, 31, 1);
  private static final Bits MIN_LOD = new Bits(1, 0, 12);
  private static final Bits MAX_LOD = new Bits(1, 12, 12);
  private static final Bits LOD_BIAS = new Bits(2, 0, 14);
  private static final Bits MAG_FILTER = new Bits(2, 20, 1);
  private static final Bits MAG_ANISOTROPIC = new Bits(2, 21, 1);
  private static final Bits MIN_FILTER = new Bits(2, 22, 1);
  private static final Bits MIN_ANISOTROPIC = new Bits(2, 23, 1);
  private static final Bits Z_FILTER = new Bits(2, 24, 2);
  private static final Bits MIP_FILTER = new Bits(2, 26, 2);
  private static final Bits RESERVED = new Bits(3, 12, 18);
  private static final Bits BORDER = new Bits(3, 30, 2);

  /** What lies beyond an image's edge. */
  public enum Address {
    REPEAT,
    MIRRORED_REPEAT,
    CLAMP_TO_EDGE,
    MIRROR_CLAMP_TO_EDGE,
    /** The coordinate stops at the edge, where a linear filter takes half of the border. */
    CLAMP_TO_HALF_BORDER,
    MIRROR_CLAMP_TO_HALF_BORDER,
    CLAMP_TO_BORDER,
    MIRROR_CLAMP_TO_BORDER;

    /** Returns whether the image is mirrored at 0, and nowhere else. */
    public boolean mirrorsOnce() {
      return this != MIRRORED_REPEAT && ordinal() % 2 == 1;
    }

    private Address once() {
      return this == REPEAT ? CLAMP_TO_EDGE : this == MIRRORED_REPEAT ? MIRROR_CLAMP_TO_EDGE : this;
    }

    public boolean hasBorder() {
      return compareTo(CLAMP_TO_HALF_BORDER) >= 0;
    }

    public boolean hasHalfBorder() {
      return this == CLAMP_TO_HALF_BORDER || this == MIRROR_CLAMP_TO_HALF_BORDER;
    }
  }

  /** How the texels of one level are combined. */
  public enum Filter {
    NEAREST,
    LINEAR
  }

  /** How levels are combined; with {@code NONE} only the base level is read. */
  public enum MipFilter {
    NONE,
    NEAREST,
    LINEAR
  }

  /** The colour of the border. */
  public enum Border {
    TRANSPARENT_BLACK,
    OPAQUE_BLACK,
    OPAQUE_WHITE,
    /** An entry of a table that the driver holds. */
    TABLE
  }

  /** How the reference value must compare with a texel. The order is that of Vulkan too. */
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

  /**
   * Reads a descriptor. With unnormalized coordinates nothing repeats, and nothing is minified.
   *
   * @throws DescriptorException if it is malformed, or not modelled
   */
  public static SamplerDescriptor decode(int[] words) {
    require(!RESERVED.isSet(words), "it has reserved bits set");
    require(MIP_FILTER.of(words) < MipFilter.values().length, "its mip filter is reserved");
    require(MIN_LOD.of(words) <= MAX_LOD.of(words), "its MIN_LOD is above its MAX_LOD");
    DescriptorException.refuseIf(REDUCTION.isSet(words), "a sampler's min or max filter");
    DescriptorException.refuseIf(
        MC_COORD_TRUNC.isSet(words) && (MAG_FILTER.isSet(words) || MIN_FILTER.isSet(words)),
        "a linear filter under MC_COORD_TRUNC");
    boolean unnormalized = UNNORMALIZED.isSet(words);
    int unused = Integer.SIZE - LOD_BIAS.width();
    return new SamplerDescriptor(
        IntStream.range(0, 3)
            .mapToObj(axis -> Address.values()[clamp(axis).of(words)])
            .map(mode -> unnormalized ? mode.once() : mode)
            .toList(),
        Filter.values()[MAG_FILTER.of(words)],
        Filter.values()[(unnormalized ? MAG_FILTER : MIN_FILTER).of(words)],
        MipFilter.values()[MIP_FILTER.of(words)],
        Z_FILTER.of(words),
        ANISOTROPY.isSet(words) && (MAG_ANISOTROPIC.isSet(words) || MIN_ANISOTROPIC.isSet(words)),
        Border.values()[BORDER.of(words)],
        Compare.values()[COMPARE.of(words)],
        (LOD_BIAS.of(words) << unused >> unused) / (float) LOD_STEPS,
        MIN_LOD.of(words) / (float) LOD_STEPS,
        MAX_LOD.of(words) / (float) LOD_STEPS,
        unnormalized,
        !DISABLE_CUBE_WRAP.isSet(words),
        Optional.of(FORCE_DEGAMMA.isSet(words))
            .filter(forced -> forced || SKIP_DEGAMMA.isSet(words)));
  }

  /** Returns its dwords. */
  public int[] encode() {
    int[] words = new int[DWORDS];
    IntStream.range(0, 3).forEach(axis -> clamp(axis).put(words, address.get(axis).ordinal()));
    MAG_FILTER.put(words, magFilter.ordinal());
    MIN_FILTER.put(words, minFilter.ordinal());
    MIP_FILTER.put(words, mipFilter.ordinal());
    Z_FILTER.put(words, zFilter);
    List.of(ANISOTROPY, MIN_ANISOTROPIC).forEach(field -> field.put(words, anisotropic ? 1 : 0));
    BORDER.put(words, border.ordinal());
    COMPARE.put(words, compare.ordinal());
    LOD_BIAS.put(words, Math.round(lodBias * LOD_STEPS));
    MIN_LOD.put(words, Math.round(minLod * LOD_STEPS));
    MAX_LOD.put(words, Math.round(maxLod * LOD_STEPS));
    UNNORMALIZED.put(words, unnormalized ? 1 : 0);
    DISABLE_CUBE_WRAP.put(words, seamless ? 0 : 1);
    degamma.ifPresent(forced -> (forced ? FORCE_DEGAMMA : SKIP_DEGAMMA).put(words, 1));
    return words;
  }

  private static Bits clamp(int axis) {
    return new Bits(0, 3 * axis, 3);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw DescriptorException.malformed("sampler", otherwise);
    }
  }
}
