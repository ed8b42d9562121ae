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
    Scaling scaling = scaling(unit, denominator, numerator);
    int direction = scaling.denominator;
    if (scaling.denominator != scaling.numerator) {
      long scaled = scaling.denominator != 0 ? denominator : numerator;
      direction =
          unit.number(value) == unit.number(scaled) ? scaling.denominator + scaling.numerator : 0;
    }
    return Arithmetic.ldexp(unit, value, direction * step(unit));
  }

  /** Returns whether {@code v_div_scale} changes the quotient, which {@code v_div_fmas} undoes. */
  public static boolean scalesQuotient(FloatUnit unit, long denominator, long numerator) {
    Scaling scaling = scaling(unit, denominator, numerator);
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
      return format.quiet(format.isNan(numerator) ? numerator : denominator);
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
    if (format != FloatFormat.F16) {
      int gap = format.exponentField(numerator) - format.exponentField(denominator);
      if (gap < -format.bias() - format.fractionBits()) {
        return unit.underflow(negative);
      }
      if (!format.isFinite(quotient)) {
        return unit.overflow(negative);
      }
    }
    return format.signed(negative, format.abs(unit.result(unit.input(quotient))));
  }

  private static Scaling scaling(FloatUnit unit, long denominator, long numerator) {
    FloatFormat format = unit.format();
    double below = Math.abs(unit.number(denominator));
    double above = Math.abs(unit.number(numerator));
    boolean single = format == FloatFormat.F32;
    if (below == 0 || above == 0) {
      return Scaling.NONE;
    }
    if (format.exponentField(numerator) - format.exponentField(denominator)
        >= (single ? 96 : 768)) {
      return Scaling.DENOMINATOR_UP;
    }
    if (format.isDenormal(denominator)) {
      return Scaling.BOTH_UP;
    }
    double huge = Math.scalb(1.0, format.bias() - 1);
    // The product may overflow, though its exact value is below an infinite denominator.
    boolean tinyQuotient =
        Double.isFinite(above) && Math.min(above * huge, Double.MAX_VALUE) < below;
    if (below > huge) {
      return tinyQuotient ? Scaling.DENOMINATOR_DOWN : Scaling.BOTH_DOWN;
    }
    if (tinyQuotient) {
      return Scaling.NUMERATOR_UP;
    }
    return format.exponentField(numerator) <= (single ? 23 : 53) ? Scaling.BOTH_UP : Scaling.NONE;
  }

  private static int step(FloatUnit unit) {
    return 2 * unit.format().width();
  }
}
