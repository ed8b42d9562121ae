package dev.gpudiff.isa.image;

/** An image's axes. The order is that of an instruction's DIM and of a descriptor's TYPE. */
public enum ImageType {
  LINE("1d", 1),
  PLANE("2d", 2),
  VOLUME("3d", 3),
  /** One or more cubes, whose faces are layers in the order +x, -x, +y, -y, +z, -z. */
  CUBE("cube", 2),
  LINE_ARRAY("1d-array", 1),
  PLANE_ARRAY("2d-array", 2);

  public static final int CUBE_FACES = 6;

  private final String key;
  private final int axes;

  ImageType(String key, int axes) {
    this.key = key;
    this.axes = axes;
  }

  /** Returns how many axes a layer has. */
  public int axes() {
    return axes;
  }

  /** Returns whether a layer, or a face, follows the axes in an address. */
  public boolean isLayered() {
    return this == CUBE || this == LINE_ARRAY || this == PLANE_ARRAY;
  }

  /** Returns its name in files. */
  @Override
  public String toString() {
    return key;
  }
}
