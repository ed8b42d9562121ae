package dev.gpudiff.spirv.specialize;

/** A value packed in a long: a known dword or bool (0 or 1), or else the id that holds it. */
final class Term {
  /** No id is 0. */
  static final long NONE = 0;

  static final long ZERO = 1L << 32;
  static final long ONE = ZERO | 1;
  static final long ALL_ONES = ZERO | 0xffff_ffffL;

  private Term() {}

  static long known(int value) {
    return ZERO | Integer.toUnsignedLong(value);
  }

  static long known(boolean value) {
    return value ? ONE : ZERO;
  }

  static boolean isKnown(long term) {
    return term >= ZERO;
  }
}
