package dev.gpudiff.isa;

/** The 16-bit floats that text names. Java 17 has no conversion for them. */
public final class Half {
  private static final int SIGN = 0x8000;
  private static final int INFINITY = 0x7c00;
  private static final int NAN = 0x7e00;
  private static final int FRACTION_BITS = 10;
  private static final int LEAST_EXPONENT = -14;

  /** Below this magnitude lie the denormals. */
  static final double LEAST_NORMAL = Math.scalb(1.0, LEAST_EXPONENT);

  private Half() {}

  /** Returns the bits of the nearest half, with ties to even. */
  public static int nearest(double value) {
    if (Double.isNaN(value)) {
      return NAN;
    }
    int exponent = Math.max(Math.getExponent(value), LEAST_EXPONENT);
    double steps = Math.rint(Math.scalb(Math.abs(value), FRACTION_BITS - exponent));
    int magnitude =
        (int) Math.min(INFINITY, ((exponent - LEAST_EXPONENT) << FRACTION_BITS) + steps);
    return Math.copySign(1, value) < 0 ? SIGN | magnitude : magnitude;
  }

  /** Returns the value of the low 16 bits. */
  public static double value(int bits) {
    int magnitude = bits & (SIGN - 1);
    if (magnitude > INFINITY) {
      return Double.NaN;
    }
    int scale = Math.max(magnitude >> FRACTION_BITS, 1) - 1;
    double size =
        magnitude == INFINITY
            ? Double.POSITIVE_INFINITY
            : Math.scalb(
                (double) (magnitude - (scale << FRACTION_BITS)),
                scale + LEAST_EXPONENT - FRACTION_BITS);
    return (bits & SIGN) == 0 ? size : -size;
  }
}
