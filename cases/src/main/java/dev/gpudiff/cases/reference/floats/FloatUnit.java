package dev.gpudiff.cases.reference.floats;

import dev.gpudiff.isa.FloatMode;

/**
 * One width of float under one mode: how it reads inputs, rounds results and passes NaNs on.
 *
 * @param saturates whether an overflow gives the largest finite number, as under FP16_OVFL
 */
public record FloatUnit(
    FloatFormat format,
    Rounding rounding,
    boolean keepsDenormalInputs,
    boolean keepsDenormalResults,
    boolean ieee,
    boolean saturates) {
  /** Returns the unit of plain IEEE 754. */
  public static FloatUnit standard(FloatFormat format) {
    return new FloatUnit(format, Rounding.NEAREST_EVEN, true, true, true, false);
  }

  /** Returns the unit that the bits of the MODE register ask for. */
  public static FloatUnit of(FloatFormat format, int mode) {
    int fields = format == FloatFormat.F32 ? mode : mode >> 2;
    return new FloatUnit(
        format,
        Rounding.values()[fields & 3],
        (fields & 0x10) != 0,
        (fields & 0x20) != 0,
        (mode & 0x200) != 0,
        format == FloatFormat.F16 && (mode & FloatMode.FP16_OVERFLOW) != 0);
  }

  /** Returns this unit with another rounding. */
  public FloatUnit with(Rounding other) {
    return new FloatUnit(format, other, keepsDenormalInputs, keepsDenormalResults, ieee, saturates);
  }

  /** Returns this unit, quieting NaNs or not whatever the mode says. */
  public FloatUnit quieting(boolean quiets) {
    return new FloatUnit(
        format, rounding, keepsDenormalInputs, keepsDenormalResults, quiets, saturates);
  }

  /** Returns this unit, flushing all denormals. */
  public FloatUnit flushing() {
    return new FloatUnit(format, rounding, false, false, ieee, saturates);
  }

  /** Returns a source as the arithmetic sees it. */
  public long input(long value) {
    return keepsDenormalInputs ? value : flush(value);
  }

  /** Returns a result that needs no rounding as it is written. */
  long result(long value) {
    return keepsDenormalResults ? value : flush(value);
  }

  /** Returns a source as a double. */
  public double number(long value) {
    return format.toDouble(input(value));
  }

  /** Returns what becomes of a NaN source. */
  public long propagate(long nan) {
    return ieee ? format.quiet(nan) : nan;
  }

  /** Rounds a double that is not NaN to this format. */
  public long round(double value) {
    long bits = Double.doubleToRawLongBits(value);
    if (value == 0 || Double.isInfinite(value)) {
      return format.signed(bits < 0, value == 0 ? 0 : format.infinity());
    }
    return round(
        bits < 0,
        FloatFormat.F64.significand(bits),
        FloatFormat.F64.exponent(bits) - FloatFormat.TOP);
  }

  /**
   * Rounds {@code digits * 2^scale}.
   *
   * @param digits positive; if digits were lost below it, it is odd and has at least 56 bits
   */
  long round(boolean negative, long digits, int scale) {
    int exponent = scale + Long.SIZE - 1 - Long.numberOfLeadingZeros(digits);
    int leastNormal = 1 - format.bias();
    if (exponent > format.bias()) {
      return overflow(negative);
    }
    if (exponent < leastNormal && !keepsDenormalResults) {
      // Tininess is judged after rounding to full precision, which may carry into the normal range.
      long full = rounding.shiftRight(negative, digits, exponent - format.fractionBits() - scale);
      boolean carries = exponent == leastNormal - 1 && full == 2L << format.fractionBits();
      return format.signed(negative, carries ? format.powerOfTwo(leastNormal) : 0);
    }
    int binade = Math.max(exponent, leastNormal);
    long rounded = rounding.shiftRight(negative, digits, binade - format.fractionBits() - scale);
    // The hidden one, and any carry out of the rounding, add themselves to the exponent field.
    long magnitude = ((long) (binade - leastNormal) << format.fractionBits()) + rounded;
    return magnitude == format.infinity() ? infinity(negative) : format.signed(negative, magnitude);
  }

  /** Returns what a far too large value rounds to. */
  long overflow(boolean negative) {
    boolean infinite = rounding == Rounding.NEAREST_EVEN || rounding.isOutward(negative);
    return infinite ? infinity(negative) : format.signed(negative, format.infinity() - 1);
  }

  /** Returns what is written for an infinity that came from finite sources. */
  long infinity(boolean negative) {
    return format.signed(negative, saturates ? format.infinity() - 1 : format.infinity());
  }

  /** Returns what a far too small value rounds to. */
  long underflow(boolean negative) {
    return format.signed(negative, keepsDenormalResults && rounding.isOutward(negative) ? 1 : 0);
  }

  private long flush(long value) {
    return format.exponentField(value) == 0 ? value & format.signBit() : value;
  }
}
