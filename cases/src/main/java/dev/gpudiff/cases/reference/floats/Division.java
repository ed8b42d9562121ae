package dev.gpudiff.cases.reference.floats;

/** The steps around a division's Newton iteration, which keep it clear of the range's ends. */
public final class Division {
  private Division() {}

  /** How {@code v_div_scale} treats a denominator and a numerator: 1 scales up, -1 down. */
  private enum Scaling {
    NONE(0, 0),
    BOTH_UP(1, 1),
    BOTH_DOWN(-1, -1),
    DENOMINATOR_UP(1, 0),
    DENOMINATOR_DOWN(-1, 0),
    NUMERATOR_UP(0, 1);

    private final int denominator;
    private final int numerator;

    Scaling(int denominator, int numerator) {
      this.denominator = denominator;
      this.numerator = numerator;
    }
  }

  /** Returns the result of {@code v_div_scale}. */
  public static long scale(FloatUnit unit, long value, long denominator, long numerator) {
    if (unit.number(denominator) == 0 || unit.number(numerator) == 0) {
      return unit.format().defaultNan();
    }
    Scaling scaling = scaling(unit.format(), denominator, numerator);
    int direction =
        unit.input(value) == unit.input(denominator) ? scaling.denominator : scaling.numerator;
    return Arithmetic.ldexp(unit.quieting(false), value, direction * step(unit));
  }

  /** Returns whether {@code v_div_scale} changes the quotient, which {@code v_div_fmas} undoes. */
  public static boolean scalesQuotient(FloatUnit unit, long denominator, long numerator) {
    Scaling scaling = scaling(unit.format(), denominator, numerator);
    return scaling.denominator != scaling.numerator;
  }

  /** Returns the result of {@code v_div_fmas}. */
  public static long fmas(FloatUnit unit, long a, long b, long c, boolean scaled) {
    boolean large = unit.format().exponentField(c) > unit.format().bias();
    return Arithmetic.scaledFma(unit, a, b, c, !scaled ? 0 : large ? step(unit) : -step(unit));
  }

  /** Returns the result of {@code v_div_fixup}. */
  public static long fixup(FloatUnit unit, long quotient, long denominator, long numerator) {
    FloatFormat format = unit.format();
    if (format.isNan(numerator) || format.isNan(denominator)) {
      return unit.propagate(format.isNan(numerator) ? numerator : denominator);
    }
    boolean negative = format.isNegative(numerator ^ denominator);
    boolean infinite = unit.number(denominator) == 0 || format.isInfinite(numerator);
    boolean zero = unit.number(numerator) == 0 || format.isInfinite(denominator);
    if (infinite && zero) {
      return format.defaultNan();
    }
    if (infinite || zero) {
      return format.signed(negative, zero ? 0 : format.infinity());
    }
    int gap = format.exponentField(numerator) - format.exponentField(denominator);
    if (format != FloatFormat.F16 && gap < -format.bias() - format.fractionBits()) {
      return unit.underflow(negative);
    }
    return format.isFinite(quotient)
        ? format.signed(negative, format.abs(quotient))
        : unit.overflow(negative);
  }

  /** Only the exponent fields count, also those of zeros, infinities and NaNs. */
  private static Scaling scaling(FloatFormat format, long denominator, long numerator) {
    int below = format.exponentField(denominator);
    int above = format.exponentField(numerator);
    boolean single = format == FloatFormat.F32;
    int far = single ? 96 : 768;
    if (above - below >= far) {
      return Scaling.DENOMINATOR_UP;
    }
    if (below == 0) {
      return Scaling.BOTH_UP;
    }
    boolean huge = below >= 2 * format.bias() - 1;
    if (below - above >= far) {
      return huge ? Scaling.DENOMINATOR_DOWN : Scaling.NUMERATOR_UP;
    }
    if (huge) {
      return Scaling.BOTH_DOWN;
    }
    return above <= (single ? 24 : 53) ? Scaling.BOTH_UP : Scaling.NONE;
  }

  private static int step(FloatUnit unit) {
    return 2 * unit.format().width();
  }
}
