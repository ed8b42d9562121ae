package dev.gpudiff.cases.reference.floats;

import dev.gpudiff.cases.reference.state.Bits;

/** How a format's components stand for a register's 32-bit values. */
public enum NumberFormat {
  UNORM,
  SNORM,
  USCALED,
  SSCALED,
  UINT,
  SINT,
  FLOAT;

  private static final FloatUnit SINGLE = FloatUnit.standard(FloatFormat.F32);
  private static final FloatUnit HALF = FloatUnit.standard(FloatFormat.F16);
  private static final FloatUnit TRUNCATED_HALF = HALF.with(Rounding.TOWARD_ZERO);

  /** An unsigned small float is the top of a half's magnitude. */
  private static final int HALF_MAGNITUDE = 15;

  /** The bits of a fraction that a half lacks. */
  private static final int DROPPED = 13;

  public long one() {
    return isInteger() ? 1 : FloatFormat.F32.one();
  }

  /** Returns the register value of a component. */
  public long decode(long bits, int width) {
    long value = isSigned() ? Bits.signed(bits, width) : bits;
    return switch (this) {
      case UNORM, SNORM -> SINGLE.round(Math.max(-1, (double) value / most(width)));
      case USCALED, SSCALED -> SINGLE.round(value);
      case UINT, SINT -> value & Bits.DWORD;
      case FLOAT ->
          width == Integer.SIZE ? bits : single(bits << Math.max(0, HALF_MAGNITUDE - width));
    };
  }

  /** Returns the component for a register value; bits beyond its width are to be ignored. */
  public long encode(long bits, int width) {
    long most = most(width);
    long least = isSigned() ? -most - 1 : 0;
    return switch (this) {
      case UNORM, SNORM -> Conversion.toNorm(SINGLE.number(bits), Math.max(least, -most), most);
      case USCALED, SSCALED -> Conversion.toInteger(SINGLE.number(bits), least, most);
      case UINT, SINT -> Conversion.toInteger(isSigned() ? (int) bits : bits, least, most);
      case FLOAT -> width == Integer.SIZE ? bits : smallFloat(bits, width);
    };
  }

  /** Returns a register value as {@code d16} loads it. */
  public long narrow(long bits) {
    return isInteger() || this == FLOAT
        ? encode(bits, Short.SIZE) & 0xffff
        : Conversion.resize(SINGLE, HALF, bits);
  }

  /** Returns the norm of the same sign in place of a scaled format, and otherwise this. */
  public NumberFormat unscaled() {
    return this == USCALED ? UNORM : this == SSCALED ? SNORM : this;
  }

  /** Returns the register value that a {@code d16} store means. */
  public long widen(long bits) {
    return isInteger() ? decode(bits, Short.SIZE) : single(bits);
  }

  /** A signalling NaN stays one. */
  private static long single(long half) {
    long single = Conversion.resize(HALF, SINGLE, half);
    return FloatFormat.F16.isNan(half)
        ? single & ~FloatFormat.F32.quiet(0) | (half & FloatFormat.F16.quiet(0)) << DROPPED
        : single;
  }

  /** A signalling NaN stays one, unless none of its payload would be left. */
  private static long smallFloat(long single, int width) {
    long half = Conversion.resize(SINGLE, TRUNCATED_HALF, single);
    int lacking = Math.max(0, HALF_MAGNITUDE - width);
    if (FloatFormat.F16.isNan(half)) {
      long kept = half & ~FloatFormat.F16.quiet(0) | single >>> DROPPED & FloatFormat.F16.quiet(0);
      return (FloatFormat.F16.isNan(kept >>> lacking << lacking) ? kept : half) >>> lacking;
    }
    return lacking > 0 && FloatFormat.F16.isNegative(half) ? 0 : half >>> lacking;
  }

  public long most(int width) {
    return Bits.low(isSigned() ? width - 1 : width);
  }

  private boolean isSigned() {
    return this == SNORM || this == SSCALED || this == SINT;
  }

  public boolean isInteger() {
    return this == UINT || this == SINT;
  }
}
