package dev.gpudiff.isa.image;

import dev.gpudiff.isa.Dim3;

/**
 * An image's shape and its place in guest memory. From its address, the texels lie layer after
 * layer, each layer with its levels in order, each level in tight rows and slices.
 *
 * @param size of level 0, in texels; 1 along the axes that the type lacks
 * @param layers six for each cube
 */
public record Image(
    long address, ImageFormat format, ImageType type, Dim3 size, int layers, int levels) {
  /** The most texels along an axis. */
  public static final int LARGEST_SIDE = 1 << 14;

  /** The most layers, and the most slices of a 3D image. */
  public static final int MOST_LAYERS = 1 << 13;

  /**
   * Where a byte of an image lies.
   *
   * @param x with {@code y}, the texel; in a compressed format, the first texel of the block
   * @param offset the byte within the texel or block
   */
  public record Texel(int layer, int level, int x, int y, int z, int offset) {}

  /**
   * Checks that Vulkan has images of this shape.
   *
   * @throws IllegalArgumentException with the reason, in words for users
   */
  public Image {
    int longest = Math.max(size.x(), Math.max(size.y(), size.z()));
    require(
        Math.min(size.x(), Math.min(size.y(), size.z())) >= 1 && longest <= LARGEST_SIDE,
        "an image has 1 to " + LARGEST_SIDE + " texels along an axis");
    require(
        layers >= 1 && Math.max(layers, size.z()) <= MOST_LAYERS,
        "an image has 1 to " + MOST_LAYERS + " layers or slices");
    require(type.axes() > 1 || size.y() == 1, "a " + type + " image has a height of 1");
    require(type.axes() > 2 || size.z() == 1, "a " + type + " image has a depth of 1");
    require(type.isLayered() || layers == 1, "a " + type + " image has one layer");
    require(
        type != ImageType.CUBE || (size.x() == size.y() && layers % ImageType.CUBE_FACES == 0),
        "a cube has square faces, and six layers for each cube");
    int mostLevels = Integer.SIZE - Integer.numberOfLeadingZeros(longest);
    require(
        levels >= 1 && levels <= mostLevels,
        "an image whose longest side is %d has 1 to %d levels, not %d"
            .formatted(longest, mostLevels, levels));
  }

  /** Returns a level's size in texels. */
  public Dim3 size(int level) {
    return new Dim3(
        Math.max(1, size.x() >> level),
        Math.max(1, size.y() >> level),
        Math.max(1, size.z() >> level));
  }

  /** Returns the bytes of one level of one layer. */
  public long levelBytes(int level) {
    Dim3 texels = size(level);
    return (long) blocks(texels.x()) * blocks(texels.y()) * texels.z() * format.bytes();
  }

  /** Returns the bytes of the whole image. */
  public long bytes() {
    return offsetOf(layers, 0);
  }

  /** Returns how far from the address a level of a layer starts. */
  public long offsetOf(int layer, int level) {
    long offset = 0;
    for (int each = 0; each < levels; each++) {
      offset += levelBytes(each) * (each < level ? layer + 1 : layer);
    }
    return offset;
  }

  /** Returns how far from the address a texel, or the block that holds it, starts. */
  public long offsetOf(int layer, int level, int x, int y, int z) {
    Dim3 texels = size(level);
    long row = (long) z * blocks(texels.y()) + y / format.blockSide();
    return offsetOf(layer, level)
        + (row * blocks(texels.x()) + x / format.blockSide()) * format.bytes();
  }

  /** Returns whether the byte at a guest address is one of this image's. */
  public boolean contains(long guestAddress) {
    return Long.compareUnsigned(guestAddress - address, bytes()) < 0;
  }

  /** Returns the texel at a guest address that the image {@link #contains}. */
  public Texel texelAt(long guestAddress) {
    long layerBytes = offsetOf(1, 0);
    long rest = (guestAddress - address) % layerBytes;
    int level = 0;
    while (rest >= levelBytes(level)) {
      rest -= levelBytes(level++);
    }
    long block = rest / format.bytes();
    int across = blocks(size(level).x());
    int down = blocks(size(level).y());
    return new Texel(
        (int) ((guestAddress - address) / layerBytes),
        level,
        (int) (block % across) * format.blockSide(),
        (int) (block / across % down) * format.blockSide(),
        (int) (block / across / down),
        (int) (rest % format.bytes()));
  }

  private int blocks(int texels) {
    return (texels + format.blockSide() - 1) / format.blockSide();
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw new IllegalArgumentException(rule);
    }
  }
}
