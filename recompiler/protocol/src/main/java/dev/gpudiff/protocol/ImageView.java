package dev.gpudiff.protocol;

import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageType;

/**
 * What a module sees of an image: a {@code VkImageView} in the image's format.
 *
 * @param swizzle where R, G, B and A come from: four of {@code rgba01}
 */
public record ImageView(
    Type type, int baseLevel, int levels, int baseLayer, int layers, String swizzle) {
  /** The swizzle that changes nothing. */
  public static final String IDENTITY = "rgba";

  /** In the order of {@code VkImageViewType}. */
  public enum Type {
    LINE(ImageType.LINE),
    PLANE(ImageType.PLANE),
    VOLUME(ImageType.VOLUME),
    CUBE(ImageType.CUBE),
    LINE_ARRAY(ImageType.LINE_ARRAY),
    PLANE_ARRAY(ImageType.PLANE_ARRAY),
    CUBE_ARRAY(ImageType.CUBE);

    private final ImageType shown;

    Type(ImageType shown) {
      this.shown = shown;
    }

    /** Returns the type that shows all of an image. */
    public static Type of(Image image) {
      return image.type() == ImageType.CUBE && image.layers() > ImageType.CUBE_FACES
          ? CUBE_ARRAY
          : valueOf(image.type().name());
    }

    /** Returns the type of an image that it shows whole. */
    public ImageType shown() {
      return shown;
    }

    /** Returns its name in files. */
    @Override
    public String toString() {
      return this == CUBE_ARRAY ? "cube-array" : shown.toString();
    }
  }

  /** Returns the view of a whole image. */
  public static ImageView of(Image image) {
    return new ImageView(Type.of(image), 0, image.levels(), 0, image.layers(), IDENTITY);
  }

  /**
   * Checks that Vulkan has this view of an image.
   *
   * @throws IllegalArgumentException with the reason, in words for users
   */
  public void requireOf(Image image, boolean storage) {
    require(swizzle.matches("[rgba01]{4}"), "a swizzle is four of r, g, b, a, 0 and 1");
    require(!storage || swizzle.equals(IDENTITY), "a storage image takes no swizzle");
    require(
        type.shown.axes() == image.type().axes(),
        "a " + image.type() + " image has no " + type + " view");
    require(
        baseLevel >= 0 && levels >= 1 && levels <= image.levels() - baseLevel,
        "the view's levels are not among the image's " + image.levels());
    require(
        baseLayer >= 0 && layers >= 1 && layers <= image.layers() - baseLayer,
        "the view's layers are not among the image's " + image.layers());
    require(type.shown.isLayered() || layers == 1, "a " + type + " view has one layer");
    require(
        type.shown != ImageType.CUBE
            || (image.size().x() == image.size().y()
                && layers % ImageType.CUBE_FACES == 0
                && (type == Type.CUBE_ARRAY || layers == ImageType.CUBE_FACES)),
        "a cube view has six square layers, and a cube-array view six for each cube");
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw new IllegalArgumentException(rule);
    }
  }
}
