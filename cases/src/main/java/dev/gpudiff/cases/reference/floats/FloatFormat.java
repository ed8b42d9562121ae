package dev.gpudiff.cases.reference.floats;

/** The layout of an IEEE 754 binary format. */
public enum FloatFormat {
  F16(5, 10),
  F32(8, 23),
  F64(11, 52);

  /** The place of the leading one in a normalised significand. */
  static final int TOP = 62;

  private final int exponentBits;
  private final int fractionBits;

  FloatFormat(int exponentBits, int fractionBits) {
    this.exponentBits = exponentBits;
    this.fractionBits = fractionBits;
  }

  /** Returns the width in bits. */
  public int width() {
    return 1 + exponentBits + fractionBits;
  }

  public int fractionBits() {
    return fractionBits;
  }

  public int bias() {
    return (1 << (exponentBits - 1)) - 1;
  }

  public long signBit() {
    return 1L << (exponentBits + fractionBits);
  }

  public long infinity() {
    return signBit() - (1L << fractionBits);
  }

  /** Returns the NaN of an invalid operation. */
  public long defaultNan() {
    return quiet(signBit() | infinity());
  }

  /** Returns a power of two in the normal range. */
  public long powerOfTwo(int exponent) {
    return (long) (exponent + bias()) << fractionBits;
  }

  public long one() {
    return powerOfTwo(0);
  }

  public long quiet(long nan) {
    return nan | 1L << (fractionBits - 1);
  }

  public long abs(long value) {
    return value & (signBit() - 1);
  }

  public long negate(long value) {
    return value ^ signBit();
  }

  public long signed(boolean negative, long magnitude) {
    return negative ? magnitude | signBit() : magnitude;
  }

  public int exponentField(long value) {
    return (int) (abs(value) >>> fractionBits);
  }

  public boolean isNegative(long value) {
    return (value & signBit()) != 0;
  }

  public boolean isZero(long value) {
    return abs(value) == 0;
  }

  public boolean isDenormal(long value) {
    return exponentField(value) == 0 && !isZero(value);
  }

  public boolean isFinite(long value) {
    return abs(value) < infinity();
  }

  public boolean isInfinite(long value) {
    return abs(value) == infinity();
  }

  public boolean isNan(long value) {
    return abs(value) > infinity();
  }

  public boolean isSignalling(long value) {
    return isNan(value) && quiet(value) != value;
  }

  /** Returns a number's place among the floats: neighbours differ by 1, and both zeros are 0. */
  public long rank(long value) {
    return isNegative(value) ? -abs(value) : value;
  }

  /** Returns the same number as a double; every NaN becomes the host's. */
  public double toDouble(long value) {
    if (isNan(value)) {
      return Double.NaN;
    }
    double magnitude =
        isInfinite(value)
            ? Double.POSITIVE_INFINITY
            : Math.scalb((double) rawSignificand(value), rawExponent(value));
    return isNegative(value) ? -magnitude : magnitude;
  }

  /** Returns the digits of a finite number other than zero, with the first at {@link #TOP}. */
  long significand(long value) {
    long raw = rawSignificand(value);
    return raw << (Long.numberOfLeadingZeros(raw) - 1);
  }

  /** Returns the floor of the binary logarithm of a finite number other than zero. */
  int exponent(long value) {
    return rawExponent(value) + Long.SIZE - 1 - Long.numberOfLeadingZeros(rawSignificand(value));
  }

  private long rawSignificand(long value) {
    long hidden = 1L << fractionBits;
    return (value & (hidden - 1)) | (exponentField(value) == 0 ? 0 : hidden);
  }

  private int rawExponent(long value) {
    return Math.max(exponentField(value), 1) - bias() - fractionBits;
  }
}
