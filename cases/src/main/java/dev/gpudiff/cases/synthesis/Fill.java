package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.format.EdgeValues;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A kind of made-up data. */
enum Fill {
  /** What {@code random:} gives: the best payload, and the worst count or index. */
  EDGES,
  /** Plausible counts, indexes and switches. */
  SMALL,
  /** The same as 64-bit integers. */
  WIDE,
  /** From 1 to 3, which as a bound or as a step ends every counted loop. */
  TINY,
  /** Ends every list and string. */
  ZERO;

  private static final int SMALL_KINDS = 8;

  /** Returns the dword that a seed puts at an address. */
  int dword(long seed, long address) {
    int place = (int) address & Integer.BYTES;
    long noise = noise(seed, address);
    return switch (this) {
      case EDGES ->
          ByteBuffer.wrap(EdgeValues.bytes(noise(seed, address - place), Long.BYTES))
              .order(ByteOrder.LITTLE_ENDIAN)
              .getInt(place);
      case SMALL -> small(noise);
      case WIDE -> place == 0 ? small(noise) : 0;
      case TINY -> 1 + Math.floorMod(noise, 3);
      case ZERO -> 0;
    };
  }

  /** Returns whether a dword of this kind gives way to what its first use asks for. */
  boolean adapts() {
    return this != EDGES && this != ZERO;
  }

  /** Returns 64 bits that depend on all bits of both numbers, and not on the machine. */
  static long noise(long seed, long address) {
    long bits = address + seed * 0x9e37_79b9_7f4a_7c15L;
    for (int round = 0; round < 3; round++) {
      bits = (bits ^ bits >>> Integer.SIZE) * 0xd1b5_4a32_d192_ed03L;
    }
    return bits ^ bits >>> Integer.SIZE;
  }

  private static int small(long noise) {
    int bits = (int) (noise >>> 40);
    return switch ((int) noise & (SMALL_KINDS - 1)) {
      case 0 -> 0;
      case 1 -> 1;
      case 2, 3 -> 2 + bits % 15;
      case 4, 5 -> 16 << bits % 7;
      default -> 17 + bits % 600;
    };
  }
}
