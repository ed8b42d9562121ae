package dev.gpudiff.cases.reference.state;

/** Masks and fields. */
public final class Bits {
  public static final long DWORD = 0xffff_ffffL;

  private Bits() {}

  /** Returns a mask of the lowest bits; all 64 for any larger count. */
  public static long low(int count) {
    return count >= Long.SIZE ? -1 : (1L << count) - 1;
  }

  /** Returns whether a bit is set. */
  public static boolean test(long bits, int index) {
    return (bits >>> index & 1) != 0;
  }

  /** Reads the lowest 1 to 64 bits as a signed number. */
  public static long signed(long bits, int width) {
    return bits << -width >> -width;
  }

  /** Returns the index of the lowest set bit. */
  public static int first(long bits) {
    return Long.numberOfTrailingZeros(bits);
  }
}
