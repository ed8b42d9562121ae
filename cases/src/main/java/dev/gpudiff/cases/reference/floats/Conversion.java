package dev.gpudiff.cases.reference.floats;

/** Between float widths, integers, and a float's own parts. */
public final class Conversion {
  private Conversion() {}

  /** Converts a float to another width. Narrowing quiets a NaN; widening, as {@code to} says. */
  public static long resize(FloatUnit from, FloatUnit to, long value) {
    FloatFormat source = from.format();
    FloatFormat target = to.format();
    if (!source.isNan(value)) {
      return to.round(from.number(value));
    }
    long fraction = source.abs(value) - source.infinity();
    long payload = fraction << (Long.SIZE - source.fractionBits()) >>> -target.fractionBits();
    long nan = target.signed(source.isNegative(value), target.infinity() | payload);
    return target.width() < source.width() ? target.quiet(nan) : to.propagate(nan);
  }

  /** Truncates and saturates; NaN gives 0. */
  public static long toInteger(double value, long least, long most) {
    return Math.max(least, Math.min(most, (long) value));
  }

  /** Maps 1.0 to {@code most}, rounding a tie away from zero and saturating; NaN gives 0. */
  public static long toNorm(double value, long least, long most) {
    return toInteger(value * most + Math.copySign(0.5, value), least, most);
  }

  /** Rounds to a whole number. */
  public static double whole(double value, Rounding rounding) {
    return switch (rounding) {
      case NEAREST_EVEN -> Math.rint(value);
      case UP -> Math.ceil(value);
      case DOWN -> Math.floor(value);
      case TOWARD_ZERO -> value < 0 ? Math.ceil(value) : Math.floor(value);
    };
  }

  /** Rounds to a whole number of the same format. */
  public static long whole(FloatUnit unit, long value, Rounding rounding) {
    return unit.format().isNan(value)
        ? unit.propagate(value)
        : unit.round(whole(unit.number(value), rounding));
  }

  /** Returns {@code x - floor(x)}, which stays below 1. */
  public static long fract(FloatUnit unit, long value) {
    FloatFormat format = unit.format();
    long difference = Arithmetic.subtract(unit, value, whole(unit, value, Rounding.DOWN));
    return difference == format.one() ? difference - 1 : difference;
  }

  /** Returns the factor of {@code frexp}, from 0.5 up to 1. */
  public static long mantissa(FloatUnit unit, long value) {
    return Arithmetic.ldexp(unit, value, -exponent(unit, value));
  }

  /** Returns the exponent of {@code frexp}. */
  public static int exponent(FloatUnit unit, long value) {
    FloatFormat format = unit.format();
    return format.isFinite(value) && !format.isZero(unit.input(value))
        ? format.exponent(value) + 1
        : 0;
  }
}
