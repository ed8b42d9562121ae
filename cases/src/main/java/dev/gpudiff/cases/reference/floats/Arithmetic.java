package dev.gpudiff.cases.reference.floats;

import java.math.BigDecimal;

/** Sums and products, each rounded once. */
public final class Arithmetic {
  private Arithmetic() {}

  public static long add(FloatUnit unit, long a, long b) {
    return fma(unit, a, unit.format().one(), b);
  }

  public static long subtract(FloatUnit unit, long a, long b) {
    return add(unit, a, unit.format().negate(b));
  }

  public static long multiply(FloatUnit unit, long a, long b) {
    // A zero of the product's own sign changes no product, in any rounding mode.
    return fma(unit, a, b, (a ^ b) & unit.format().signBit());
  }

  public static long fma(FloatUnit unit, long a, long b, long c) {
    return scaledFma(unit, unit.input(a), unit.input(b), unit.input(c), 0);
  }

  /** Returns an {@code fma} whose one rounding is to a narrower format; a NaN is quieted. */
  public static long narrowingFma(FloatUnit from, FloatUnit to, long a, long b, long c) {
    FloatFormat format = from.format();
    return format.isFinite(a) && format.isFinite(b) && format.isFinite(c)
        ? finiteFma(format, to, from.input(a), from.input(b), from.input(c), 0)
        : Conversion.resize(from, to, fma(from, a, b, c));
  }

  /** Returns the sum of three doubles, rounded once; all must be finite and one not zero. */
  public static long sum(FloatUnit unit, double a, double b, double c) {
    BigDecimal exact = new BigDecimal(a).add(new BigDecimal(b)).add(new BigDecimal(c));
    if (exact.signum() == 0) {
      return cancelled(unit);
    }
    double near = exact.doubleValue();
    int side = exact.abs().compareTo(new BigDecimal(near).abs());
    long bits = Double.doubleToRawLongBits(near);
    return unit.round(
        near < 0,
        FloatFormat.F64.significand(bits) + side,
        FloatFormat.F64.exponent(bits) - FloatFormat.TOP);
  }

  /** Returns {@code value * 2^count}. */
  public static long ldexp(FloatUnit unit, long value, int count) {
    FloatFormat format = unit.format();
    int farEnough = 4 * format.bias();
    int scale = Math.max(-farEnough, Math.min(farEnough, count));
    return scaledFma(unit, unit.input(value), format.one(), value & format.signBit(), scale);
  }

  /** Returns {@code (a * b + c) * 2^scale}, taking denormal sources as they are. */
  static long scaledFma(FloatUnit unit, long a, long b, long c, int scale) {
    FloatFormat format = unit.format();
    return format.isFinite(a) && format.isFinite(b) && format.isFinite(c)
        ? finiteFma(format, unit, a, b, c, scale)
        : notFinite(unit, a, b, c);
  }

  /** Takes sources in one format, and rounds as a unit of any format does. */
  private static long finiteFma(
      FloatFormat format, FloatUnit unit, long a, long b, long c, int scale) {
    if (!format.isZero(a) && !format.isZero(b)) {
      return productSum(format, unit, a, b, c, scale);
    }
    if (format.isZero(c)) {
      return format.isNegative(a ^ b) == format.isNegative(c)
          ? unit.format().signed(format.isNegative(c), 0)
          : cancelled(unit);
    }
    return unit.round(
        format.isNegative(c), format.significand(c), format.exponent(c) - FloatFormat.TOP + scale);
  }

  private static long notFinite(FloatUnit unit, long a, long b, long c) {
    FloatFormat format = unit.format();
    if (format.isNan(a) || format.isNan(b)) {
      return unit.propagate(format.isNan(a) ? a : b);
    }
    if (format.isFinite(a) && format.isFinite(b)) {
      return format.isNan(c) ? unit.propagate(c) : c;
    }
    long product = format.signed(format.isNegative(a ^ b), format.infinity());
    if (format.isZero(a) || format.isZero(b) || c == format.negate(product)) {
      return format.defaultNan();
    }
    return format.isNan(c) ? unit.propagate(c) : product;
  }

  /**
   * Adds in 128 bits. Both terms start with 20 zeros or more at the bottom, so digits are lost only
   * when the terms lie too far apart to cancel.
   */
  private static long productSum(
      FloatFormat format, FloatUnit unit, long a, long b, long c, int scale) {
    boolean negative = format.isNegative(a ^ b);
    long high = Math.multiplyHigh(format.significand(a), format.significand(b));
    long low = format.significand(a) * format.significand(b);
    int place = format.exponent(a) + format.exponent(b) - 2 * FloatFormat.TOP;
    if (!format.isZero(c)) {
      long addend = format.significand(c) >>> 2;
      int addendPlace = format.exponent(c) - 2 * FloatFormat.TOP;
      int common = Math.max(place, addendPlace);
      long productLow = shiftedLow(high, low, common - place);
      long productHigh = shiftedHigh(high, common - place);
      long addendLow = shiftedLow(addend, 0, common - addendPlace);
      long addendHigh = shiftedHigh(addend, common - addendPlace);
      if (negative != format.isNegative(c)) {
        addendHigh = negatedHigh(addendHigh, addendLow);
        addendLow = -addendLow;
      }
      low = productLow + addendLow;
      high = productHigh + addendHigh + (Long.compareUnsigned(low, productLow) < 0 ? 1 : 0);
      place = common;
      if (high < 0) {
        high = negatedHigh(high, low);
        low = -low;
        negative = !negative;
      }
    }
    if ((high | low) == 0) {
      return cancelled(unit);
    }
    int excess = high == 0 && low > 0 ? 0 : Long.SIZE + 1 - Long.numberOfLeadingZeros(high);
    return unit.round(negative, shiftedLow(high, low, excess), place + excess + scale);
  }

  private static long cancelled(FloatUnit unit) {
    return unit.format().signed(unit.rounding() == Rounding.DOWN, 0);
  }

  private static long negatedHigh(long high, long low) {
    return low == 0 ? -high : ~high;
  }

  private static long shiftedHigh(long high, int count) {
    return count < Long.SIZE ? high >>> count : 0;
  }

  /** Returns the low half of a right shift, made odd if a one fell off. */
  private static long shiftedLow(long high, long low, int count) {
    if (count == 0) {
      return low;
    }
    if (count < Long.SIZE) {
      return high << -count | low >>> count | (low << -count == 0 ? 0 : 1);
    }
    return count < 2 * Long.SIZE
        ? shiftedLow(0, high, count - Long.SIZE) | (low == 0 ? 0 : 1)
        : (high | low) == 0 ? 0 : 1;
  }
}
