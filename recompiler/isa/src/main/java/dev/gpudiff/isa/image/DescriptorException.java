package dev.gpudiff.isa.image;

/** A descriptor is malformed, or asks for what gpudiff does not model. The message says which. */
public final class DescriptorException extends RuntimeException {
  private final boolean malformed;

  private DescriptorException(String what, boolean malformed) {
    super(what, null, false, false);
    this.malformed = malformed;
  }

  /** Returns whether the descriptor breaks a rule, and does not just ask for too much. */
  public boolean isMalformed() {
    return malformed;
  }

  /** Returns the exception for a descriptor that breaks a rule. */
  public static DescriptorException malformed(String kind, String why) {
    return new DescriptorException("a malformed " + kind + " descriptor (" + why + ")", true);
  }

  /** Returns the exception for an image that does not fit its memory. */
  public static DescriptorException oversized(Image image) {
    return malformed(
        "image", "its " + image.bytes() + " bytes of texels pass the end of their memory");
  }

  static void refuseIf(boolean holds, String what) {
    if (holds) {
      throw new DescriptorException(what, false);
    }
  }
}
