package dev.gpudiff.cases.reference.floats;

import java.math.BigInteger;

/**
 * The functions that the hardware only approximates, rounded correctly in the unit's direction.
 * Rounding down and up therefore gives the two floats that bracket the true value.
 */
public enum Approximation {
  RCP,
  RSQ,
  SQRT,
  EXP,
  LOG,
  SIN,
  COS;

  private static final double LN_2 = StrictMath.log(2);

  /** Past this, two to the power is out of range for f32. */
  private static final int EXP_LIMIT = 1000;

  /** Returns whether it is a reciprocal or a root; only those have an f64 form. */
  public boolean isAlgebraic() {
    return this == RCP || this == RSQ || this == SQRT;
  }

  /**
   * Returns how many floats away from the nearest the hardware's result may lie. The ISA promises
   * 2^29 for f64, which measurements bear out; f32 sines were measured up to 15 off.
   */
  public int ulp(FloatFormat format) {
    if (format == FloatFormat.F64) {
      return 1 << 29;
    }
    return format == FloatFormat.F32 && (this == SIN || this == COS) ? 16 : 1;
  }

  /**
   * Returns what a machine may give that errs in the unit's direction, as far as {@link #ulp} lets
   * it. Zeros, infinities and NaNs are exact, and so is any narrower result that is a float.
   */
  public long farthest(FloatUnit unit, long source) {
    FloatFormat format = unit.format();
    if (ulp(format) == 1 || unit.rounding() == Rounding.NEAREST_EVEN) {
      return apply(unit, source);
    }
    long nearest = apply(unit.with(Rounding.NEAREST_EVEN), source);
    boolean wide = format == FloatFormat.F64;
    if (!format.isFinite(nearest)
        || format.isZero(nearest)
        || (!wide
            && apply(unit.with(Rounding.UP), source) == apply(unit.with(Rounding.DOWN), source))) {
      return nearest;
    }
    boolean negative = format.isNegative(nearest);
    long moved =
        format.abs(nearest) + (unit.rounding().isOutward(negative) ? 1L : -1L) * ulp(format);
    long most = wide ? format.infinity() - 1 : format.one();
    return unit.result(format.signed(negative, Math.max(0, Math.min(most, moved))));
  }

  /** Returns the function of a source. */
  public long apply(FloatUnit unit, long source) {
    FloatFormat format = unit.format();
    if (format.isNan(source)) {
      return unit.propagate(source);
    }
    double x = unit.number(source);
    if (x == 0 || Double.isInfinite(x) || (x < 0 && (this == RSQ || this == SQRT || this == LOG))) {
      double special = special(x);
      if (x == 0 && Double.isInfinite(special)) {
        return unit.infinity(special < 0);
      }
      return Double.isNaN(special) ? format.defaultNan() : unit.round(special);
    }
    int exponent = format.exponent(source);
    int halved = exponent >> 1;
    return switch (this) {
      case RCP -> reciprocal(unit, Math.scalb(x, -exponent), -exponent);
      case RSQ -> reciprocalRoot(unit, Math.scalb(x, -2 * halved), -halved);
      case SQRT -> root(unit, Math.scalb(x, -2 * halved), halved);
      case EXP -> power(unit, x);
      case LOG -> logarithm(unit, x);
      case SIN -> sine(unit, x, 0);
      case COS -> sine(unit, x, 1);
    };
  }

  private double special(double x) {
    return switch (this) {
      case RCP -> 1 / x;
      case RSQ -> 1 / Math.sqrt(x);
      case SQRT -> Math.sqrt(x);
      case EXP -> StrictMath.exp(x);
      case LOG -> StrictMath.log(x);
      case SIN -> StrictMath.sin(x);
      case COS -> StrictMath.cos(x);
    };
  }

  private static long reciprocal(FloatUnit unit, double x, int scale) {
    double head = 1 / x;
    return round(unit, head, Math.fma(-head, x, 1) / x, scale);
  }

  private static long root(FloatUnit unit, double x, int scale) {
    double head = Math.sqrt(x);
    return round(unit, head, Math.fma(-head, head, x), scale);
  }

  /** One Newton step on an exact residual gives about 100 bits, which settles all but f64. */
  private static long reciprocalRoot(FloatUnit unit, double x, int scale) {
    if (unit.format() == FloatFormat.F64) {
      // With x from 1 to 4, the root of 2^172 / (x * 2^52) is the result times 2^60.
      BigInteger divisor = BigInteger.valueOf((long) Math.scalb(x, 52));
      long digits = BigInteger.ONE.shiftLeft(172).divide(divisor).sqrt().longValue();
      return unit.round(false, x == 1 ? digits : digits | 1, scale - 60);
    }
    double guess = 1 / Math.sqrt(x);
    double square = guess * guess;
    double residual = Math.fma(-square, x, 1) - Math.fma(guess, guess, -square) * x;
    double step = guess * residual / 2;
    double head = guess + step;
    return round(unit, head, guess - head + step, scale);
  }

  private static long power(FloatUnit unit, double x) {
    double limited = Math.max(-EXP_LIMIT, Math.min(EXP_LIMIT, x));
    double whole = Math.rint(limited);
    double excess = StrictMath.expm1((limited - whole) * LN_2);
    double head = 1 + excess;
    return round(unit, head, 1 - head + excess, (int) whole);
  }

  private static long logarithm(FloatUnit unit, double x) {
    // Reducing to around 1 keeps the two terms from cancelling.
    int whole = Math.getExponent(x * Math.sqrt(2));
    double part = StrictMath.log(Math.scalb(x, -whole)) / LN_2;
    double head = whole + part;
    return round(unit, head, whole - head + part, 0);
  }

  /** Returns the sine of some turns and quarter turns. */
  private static long sine(FloatUnit unit, double turns, int quarters) {
    double withinTurn = turns - Math.rint(turns);
    double nearestQuarter = Math.rint(4 * withinTurn);
    double angle = 2 * Math.PI * (withinTurn - nearestQuarter / 4);
    int quadrant = (int) nearestQuarter + quarters;
    double sign = (quadrant & 2) == 0 ? 1 : -1;
    double head = sign * ((quadrant & 1) == 0 ? StrictMath.sin(angle) : StrictMath.cos(angle));
    return round(unit, head, angle == 0 ? 0 : -head, 0);
  }

  /** Rounds a true value that lies just off {@code head * 2^scale}, on the side of the tail. */
  private static long round(FloatUnit unit, double head, double tail, int scale) {
    if (head == 0) {
      return 0;
    }
    long bits = Double.doubleToRawLongBits(head);
    int exponent = FloatFormat.F64.exponent(bits) + scale;
    long digits = FloatFormat.F64.significand(bits);
    if (tail != 0) {
      digits += (tail < 0) == (head < 0) ? 1 : -1;
    }
    FloatFormat format = unit.format();
    if (exponent - (digits >>> FloatFormat.TOP == 0 ? 1 : 0) > format.bias()) {
      return unit.infinity(head < 0);
    }
    return unit.round(head < 0, digits, exponent - FloatFormat.TOP);
  }
}
