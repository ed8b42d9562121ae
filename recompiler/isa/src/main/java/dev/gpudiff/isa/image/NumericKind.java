package dev.gpudiff.isa.image;

/** What the bits of a format's channels mean, in Vulkan's words. */
public enum NumericKind {
  UNORM,
  SNORM,
  USCALED,
  SSCALED,
  UINT,
  SINT,
  SFLOAT,
  UFLOAT,
  /** As UNORM, with the sRGB curve on all channels but alpha. */
  SRGB;

  /** Returns whether a shader sees integers; it sees all other kinds as floats. */
  public boolean isInteger() {
    return this == UINT || this == SINT;
  }
}
