package dev.gpudiff.cases.reference.floats;

/** A rounding direction, in the order of the MODE register's values. */
public enum Rounding {
  NEAREST_EVEN,
  UP,
  DOWN,
  TOWARD_ZERO;

  /** Returns whether this is a directed rounding that grows a magnitude of the given sign. */
  boolean isOutward(boolean negative) {
    return this == (negative ? DOWN : UP);
  }

  /** Returns {@code magnitude / 2^shift} as an integer, for a magnitude below 2^63. */
  long shiftRight(boolean negative, long magnitude, int shift) {
    if (shift <= 0) {
      return magnitude << -shift;
    }
    if (shift >= Long.SIZE) {
      return isOutward(negative) ? 1 : 0;
    }
    long kept = magnitude >>> shift;
    long lost = magnitude - (kept << shift);
    long half = 1L << (shift - 1);
    boolean grows =
        this == NEAREST_EVEN
            ? lost > half || (lost == half && (kept & 1) != 0)
            : lost != 0 && isOutward(negative);
    return grows ? kept + 1 : kept;
  }
}
