package dev.gpudiff.cases.reference.floats;

/** Operations that pick one of their sources. Nothing flushes the one that is picked. */
public final class Selection {
  private Selection() {}

  public static long min(FloatUnit unit, long a, long b) {
    return pick(unit, unit.input(a), unit.input(b), -1);
  }

  public static long max(FloatUnit unit, long a, long b) {
    return pick(unit, unit.input(a), unit.input(b), 1);
  }

  /** Returns the middle one of three numbers, with -0 below +0. */
  public static long median(FloatUnit unit, long a, long b, long c) {
    return max(unit, min(unit, a, b), min(unit, max(unit, a, b), c));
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

  private static long pick(FloatUnit unit, long a, long b, int direction) {
    FloatFormat format = unit.format();
    if (unit.ieee() && (format.isSignalling(a) || format.isSignalling(b))) {
      return format.quiet(format.isSignalling(a) ? a : b);
    }
    if (format.isNan(a) || format.isNan(b)) {
      return format.isNan(b) ? a : b;
    }
    return Long.compare(order(format, a), order(format, b)) == direction ? a : b;
  }

  private static long order(FloatFormat format, long value) {
    return format.isNegative(value) ? ~format.abs(value) : value;
  }
}
