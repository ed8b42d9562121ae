package dev.gpudiff.isa.image;

import dev.gpudiff.isa.Dim3;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The eight dwords that describe an image, and the part of it that a shader sees. Tiling, pitch and
 * compression are passed over.
 *
 * @param selects for x, y, z and w: {@link #ZERO}, {@link #ONE}, or {@link #X} plus a channel's
 *     place
 * @param borderAlphaIsLast whether a border colour's alpha goes to the fourth channel
 */
public record ImageDescriptor(
    Image image,
    int baseLevel,
    int lastLevel,
    int baseLayer,
    List<Integer> selects,
    boolean borderAlphaIsLast) {
  public static final int DWORDS = 8;

  /** The dwords past these hold nothing that is read. */
  public static final int DWORDS_READ = 6;

  /** What an instruction with {@code r128} reads: one layer, with no level past the last. */
  public static final int SHORT_DWORDS = 4;

  /** An image's address is a multiple of this. */
  public static final int ALIGNMENT = 256;

  public static final int ZERO = 0;
  public static final int ONE = 1;
  public static final int X = 4;

  /** A descriptor whose fourth dword is below this is null: it reads as zeros. */
  public static final int NULL_BELOW = 2 << 28;

  private static final int FIRST_TYPE = 8;
  private static final int BORDER_ZYXW = 4;
  private static final int BORDER_WZYX = 2;
  private static final Bits ADDRESS_LOW = new Bits(0, 0, 32);
  private static final Bits ADDRESS_HIGH = new Bits(1, 0, 8);
  private static final Bits MIN_LOD = new Bits(1, 8, 12);
  private static final Bits FORMAT = new Bits(1, 20, 9);
  private static final Bits WIDTH_LOW = new Bits(1, 30, 2);
  private static final Bits WIDTH_HIGH = new Bits(2, 0, 12);
  private static final Bits HEIGHT = new Bits(2, 14, 14);
  private static final Bits RESOURCE_LEVEL = new Bits(2, 31, 1);
  private static final Bits BASE_LEVEL = new Bits(3, 12, 4);
  private static final Bits LAST_LEVEL = new Bits(3, 16, 4);
  private static final Bits BORDER_SWIZZLE = new Bits(3, 25, 3);
  private static final Bits TYPE = new Bits(3, 28, 4);
  private static final Bits DEPTH = new Bits(4, 0, 13);
  private static final Bits BASE_ARRAY = new Bits(4, 16, 13);
  private static final Bits MAX_MIP = new Bits(5, 4, 4);
  private static final Bits CORNER_SAMPLES = new Bits(5, 23, 1);

  /**
   * Reads a descriptor; a null one gives nothing.
   *
   * @throws DescriptorException if it is malformed, or not modelled
   */
  public static Optional<ImageDescriptor> decode(int[] words) {
    if (Integer.compareUnsigned(words[3], NULL_BELOW) < 0) {
      return Optional.empty();
    }
    require(TYPE.of(words) >= FIRST_TYPE, "its type is reserved");
    DescriptorException.refuseIf(
        TYPE.of(words) >= FIRST_TYPE + ImageType.values().length, "a multisampled image");
    DescriptorException.refuseIf(MIN_LOD.isSet(words), "an image's MIN_LOD");
    DescriptorException.refuseIf(CORNER_SAMPLES.isSet(words), "an image's CORNER_SAMPLES");
    Image image = readImage(words, ImageType.values()[TYPE.of(words) - FIRST_TYPE]);
    DescriptorException.refuseIf(
        !image.type().isLayered() && BASE_ARRAY.isSet(words),
        "a base layer in a " + image.type() + " image");
    require(BASE_LEVEL.of(words) <= LAST_LEVEL.of(words), "its base level is above its last");
    require(LAST_LEVEL.of(words) < image.levels(), "its last level is above MAX_MIP");
    require(BASE_ARRAY.of(words) < image.layers(), "its base layer is above its last");
    List<Integer> selects = IntStream.range(0, 4).mapToObj(slot -> select(slot).of(words)).toList();
    require(selects.stream().allMatch(each -> each <= ONE || each >= X), "a select is reserved");
    return Optional.of(
        new ImageDescriptor(
            image,
            BASE_LEVEL.of(words),
            LAST_LEVEL.of(words),
            BASE_ARRAY.of(words),
            selects,
            BORDER_SWIZZLE.of(words) == 0 || BORDER_SWIZZLE.of(words) == BORDER_ZYXW));
  }

  /** Returns the dwords that mean the same as a short descriptor's. */
  public static int[] lengthened(int[] words) {
    int[] all = Arrays.copyOf(words, DWORDS_READ);
    MAX_MIP.put(all, LAST_LEVEL.of(words));
    return all;
  }

  /** Returns the descriptor that shows all of an image, in its own colours. */
  public static ImageDescriptor of(Image image) {
    return new ImageDescriptor(image, 0, image.levels() - 1, 0, selectsOf(image.format()), true);
  }

  /** Returns the selects that give a format's red, green, blue and alpha. */
  public static List<Integer> selectsOf(ImageFormat format) {
    return IntStream.range(0, 4)
        .mapToObj(
            colour ->
                format.placeOf(colour) >= 0 ? X + format.placeOf(colour) : colour == 3 ? ONE : ZERO)
        .toList();
  }

  /** Returns its dwords. */
  public int[] encode() {
    int[] words = new int[DWORDS];
    ADDRESS_LOW.put(words, image.address() >>> 8);
    ADDRESS_HIGH.put(words, image.address() >>> 40);
    FORMAT.put(words, image.format().guestNumber());
    WIDTH_LOW.put(words, image.size().x() - 1);
    WIDTH_HIGH.put(words, (image.size().x() - 1) >> 2);
    HEIGHT.put(words, image.size().y() - 1);
    RESOURCE_LEVEL.put(words, 1);
    IntStream.range(0, 4).forEach(slot -> select(slot).put(words, selects.get(slot)));
    BASE_LEVEL.put(words, baseLevel);
    LAST_LEVEL.put(words, lastLevel);
    BORDER_SWIZZLE.put(words, borderAlphaIsLast ? 0 : BORDER_WZYX);
    TYPE.put(words, FIRST_TYPE + image.type().ordinal());
    DEPTH.put(words, Math.max(image.size().z(), image.layers()) - 1);
    BASE_ARRAY.put(words, baseLayer);
    MAX_MIP.put(words, image.levels() - 1);
    return words;
  }

  /**
   * Returns the image as a sampler decodes it.
   *
   * @throws DescriptorException if the sampler forces sRGB on a format that has no such twin
   */
  public ImageDescriptor through(SamplerDescriptor sampler) {
    if (sampler.degamma().isEmpty()) {
      return this;
    }
    boolean forced = sampler.degamma().get();
    String name =
        image
            .format()
            .name()
            .replaceFirst(forced ? "_UNORM" : "_SRGB", forced ? "_SRGB" : "_UNORM");
    ImageFormat format =
        ImageFormat.named(name)
            .filter(twin -> !forced || twin.kind() == NumericKind.SRGB)
            .orElse(null);
    DescriptorException.refuseIf(format == null, "FORCE_DEGAMMA on the format " + image.format());
    Image twin =
        new Image(
            image.address(),
            Objects.requireNonNull(format),
            image.type(),
            image.size(),
            image.layers(),
            image.levels());
    return new ImageDescriptor(twin, baseLevel, lastLevel, baseLayer, selects, borderAlphaIsLast);
  }

  /** Returns how many levels a shader sees. */
  public int levels() {
    return lastLevel - baseLevel + 1;
  }

  /** Returns how many layers a shader sees. */
  public int layers() {
    return image.layers() - baseLayer;
  }

  /** Returns the size of a level, counted from the base level. */
  public Dim3 size(int level) {
    return image.size(baseLevel + level);
  }

  private static Image readImage(int[] words, ImageType type) {
    int number = FORMAT.of(words);
    require(number != 0, "its format is 0");
    Optional<ImageFormat> format = ImageFormat.ofGuest(number).filter(ImageFormat::isForImages);
    DescriptorException.refuseIf(format.isEmpty(), "the image format " + number);
    Dim3 size =
        new Dim3(
            (WIDTH_HIGH.of(words) << 2 | WIDTH_LOW.of(words)) + 1,
            type.axes() > 1 ? HEIGHT.of(words) + 1 : 1,
            type.axes() > 2 ? DEPTH.of(words) + 1 : 1);
    try {
      return new Image(
          Integer.toUnsignedLong(ADDRESS_LOW.of(words)) << 8 | (long) ADDRESS_HIGH.of(words) << 40,
          format.orElseThrow(),
          type,
          size,
          type.isLayered() ? DEPTH.of(words) + 1 : 1,
          MAX_MIP.of(words) + 1);
    } catch (IllegalArgumentException e) {
      throw DescriptorException.malformed("image", String.valueOf(e.getMessage()));
    }
  }

  private static Bits select(int slot) {
    return new Bits(3, 3 * slot, 3);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw DescriptorException.malformed("image", otherwise);
    }
  }
}
