package dev.gpudiff.cases.reference.floats;

/** Operations that pick one of their sources. */
public final class Selection {
  private Selection() {}

  public static long min(FloatUnit unit, long a, long b) {
    return pick(unit, unit.input(a), unit.input(b), -1);
  }

  public static long max(FloatUnit unit, long a, long b) {
    return pick(unit, unit.input(a), unit.input(b), 1);
  }

  public static long min3(FloatUnit unit, long a, long b, long c) {
    return min(unit, min(keeping(unit), a, b), c);
  }

  public static long max3(FloatUnit unit, long a, long b, long c) {
    return max(unit, max(keeping(unit), a, b), c);
  }

  public static long med3(FloatUnit unit, long a, long b, long c) {
    FloatFormat format = unit.format();
    if (format.isNan(a) || format.isNan(b) || format.isNan(c)) {
      return min3(unit, a, b, c);
    }
    double largest = Math.max(Math.max(unit.number(a), unit.number(b)), unit.number(c));
    if (largest == unit.number(a)) {
      return max(unit, b, c);
    }
    return largest == unit.number(b) ? max(unit, a, c) : max(unit, a, b);
  }

  /** Returns a result held between +0 and 1. */
  public static long clamp(FloatFormat format, long value, boolean nanToZero) {
    if (format.isNan(value)) {
      return nanToZero ? 0 : value;
    }
    return format.isNegative(value) ? 0 : Math.min(value, format.one());
  }

  /** Returns the bit that {@code v_cmp_class} tests for a value. */
  public static int classOf(FloatFormat format, long value) {
    if (format.isNan(value)) {
      return format.isSignalling(value) ? 0 : 1;
    }
    int size =
        format.isZero(value) ? 0 : format.isDenormal(value) ? 1 : format.isFinite(value) ? 2 : 3;
    return format.isNegative(value) ? 5 - size : 6 + size;
  }

  /** An inner pick is no result yet, so nothing flushes it. */
  private static FloatUnit keeping(FloatUnit unit) {
    return new FloatUnit(
        unit.format(), unit.rounding(), unit.keepsDenormalInputs(), true, unit.ieee());
  }

  private static long pick(FloatUnit unit, long a, long b, int direction) {
    FloatFormat format = unit.format();
    if (unit.ieee() && (format.isSignalling(a) || format.isSignalling(b))) {
      return format.quiet(format.isSignalling(a) ? a : b);
    }
    if (format.isNan(a) || format.isNan(b)) {
      return unit.result(format.isNan(b) ? a : b);
    }
    return unit.result(Long.compare(order(format, a), order(format, b)) == direction ? a : b);
  }

  private static long order(FloatFormat format, long value) {
    return format.isNegative(value) ? ~format.abs(value) : value;
  }
}
