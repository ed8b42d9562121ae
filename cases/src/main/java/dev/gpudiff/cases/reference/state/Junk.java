package dev.gpudiff.cases.reference.state;

/**
 * What a plain run finds in storage that it never wrote. Real storage holds whatever was there
 * before, so zeros would hide a missing initialisation.
 */
public final class Junk {
  private static final int PATTERN = 0xa5c3_96e1;

  private Junk() {}

  /** Returns so many bytes of it. */
  public static byte[] bytes(int size) {
    byte[] bytes = new byte[size];
    for (int at = 0; at < size; at++) {
      bytes[at] = (byte) (PATTERN >>> Byte.SIZE * at);
    }
    return bytes;
  }

  static int dword() {
    return PATTERN;
  }
}
