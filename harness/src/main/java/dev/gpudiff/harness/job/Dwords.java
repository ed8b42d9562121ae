package dev.gpudiff.harness.job;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;

/** Converts between dwords and their little-endian bytes. */
public final class Dwords {
  private Dwords() {}

  /** Returns the bytes of dwords. */
  public static byte[] toBytes(int... dwords) {
    byte[] bytes = new byte[dwords.length * Integer.BYTES];
    view(bytes).put(dwords);
    return bytes;
  }

  /** Returns the bytes of dwords. */
  public static byte[] toBytes(List<Integer> dwords) {
    return toBytes(dwords.stream().mapToInt(Integer::intValue).toArray());
  }

  /** Returns the whole dwords in bytes. */
  public static int[] fromBytes(byte[] bytes) {
    int[] dwords = new int[bytes.length / Integer.BYTES];
    view(bytes).get(dwords);
    return dwords;
  }

  private static IntBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }
}
