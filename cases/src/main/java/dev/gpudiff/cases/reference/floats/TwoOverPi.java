package dev.gpudiff.cases.reference.floats;

import java.math.BigInteger;

/** The digits of 2/pi that {@code v_trig_preop_f64} hands out for range reduction. */
public final class TwoOverPi {
  private static final int DIGITS = 1201;
  private static final int SEGMENT = 53;
  private static final int GUARD = 64;
  private static final BigInteger FRACTION = compute();

  private TwoOverPi() {}

  /** Returns the segment of the given number for an angle. */
  public static long segment(FloatUnit unit, long angle, int number) {
    int exponent = FloatFormat.F64.exponentField(angle);
    int skipped = SEGMENT * (number & 31) + Math.max(0, exponent - 1077);
    long digits =
        FRACTION.shiftRight(DIGITS - skipped - SEGMENT).longValue() & ((1L << SEGMENT) - 1);
    int scale = (exponent >= 1968 ? 128 : 0) - SEGMENT - skipped;
    return digits == 0 ? 0 : unit.with(Rounding.TOWARD_ZERO).round(false, digits, scale);
  }

  /** Uses Machin's formula, pi = 16 atan(1/5) - 4 atan(1/239). */
  private static BigInteger compute() {
    BigInteger pi = arccot(5).shiftLeft(4).subtract(arccot(239).shiftLeft(2));
    return BigInteger.TWO.shiftLeft(2 * DIGITS + GUARD).divide(pi);
  }

  private static BigInteger arccot(int x) {
    BigInteger sum = BigInteger.ZERO;
    BigInteger power = BigInteger.ONE.shiftLeft(DIGITS + GUARD).divide(BigInteger.valueOf(x));
    for (int odd = 1; power.signum() != 0; odd += 2) {
      sum = sum.add(power.divide(BigInteger.valueOf(odd)));
      power = power.divide(BigInteger.valueOf(-x * x));
    }
    return sum;
  }
}
