package dev.gpudiff.cases.format;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;

/**
 * The bytes of {@code random:}. They come from {@link Random}, whose algorithm every Java runtime
 * must follow. They are part of the format: a change here changes the hash of users' cases.
 */
public final class EdgeValues {
  private static final int[] INTEGERS = {
    0,
    1,
    2,
    -1,
    -2,
    15,
    16,
    31,
    32,
    33,
    63,
    64,
    0x7f,
    0x80,
    0xff,
    0x100,
    0x7fff,
    0x8000,
    0xffff,
    0x10000,
    0x7fffff,
    0x800000,
    0xffffff,
    0x1000000,
    0x7fffffff,
    0x80000000,
    0x80000001,
    0xffff0000
  };

  /** Zero, the ends of the denormals and normals, ties, conversion limits, infinity and NaNs. */
  private static final int[] FLOATS = {
    0,
    1,
    0x007fffff,
    0x00800000,
    0x33800000,
    0x3f000000,
    0x3f7fffff,
    0x3f800000,
    0x3f800001,
    0x3fc00000,
    0x40200000,
    0x477fe000,
    0x477ff000,
    0x4b000001,
    0x4f000000,
    0x4f800000,
    0x7f7fffff,
    0x7f800000,
    0x7f800001,
    0x7fc00000,
    0x7fc12345
  };

  private static final int[] HALVES = {
    0, 1, 0x03ff, 0x0400, 0x3800, 0x3c00, 0x3c01, 0x7bff, 0x7c00, 0x7c01, 0x7e00, 0x7fff
  };

  private static final long[] DOUBLES = {
    0,
    1,
    0x000fffffffffffffL,
    0x0010000000000000L,
    0x3fe0000000000000L,
    0x3ff0000000000000L,
    0x41e0000000000000L,
    0x4330000000000001L,
    0x7fefffffffffffffL,
    0x7ff0000000000000L,
    0x7ff0000000000001L,
    0x7ff8000000000000L,
    Long.MAX_VALUE
  };

  private final Random random;

  private EdgeValues(long seed) {
    // Neighbouring seeds would start alike.
    random = new Random(seed * 0x9e3779b97f4a7c15L);
  }

  /** Returns a seed's first bytes; more of them start the same way. */
  public static byte[] bytes(long seed, int size) {
    EdgeValues values = new EdgeValues(seed);
    ByteBuffer bytes = Datum.littleEndian(size + Long.BYTES);
    while (bytes.position() < size) {
      if (values.random.nextInt(12) == 0) {
        bytes.putLong(DOUBLES[values.random.nextInt(DOUBLES.length)] | (long) values.sign() << 63);
      } else {
        bytes.putInt(values.dword()).putInt(values.dword());
      }
    }
    return Arrays.copyOf(bytes.array(), size);
  }

  private int dword() {
    return switch (random.nextInt(10)) {
      case 0, 1 -> pick(INTEGERS);
      case 2, 3 -> pick(FLOATS) | sign() << 31;
      case 4 -> half() | half() << 16;
      case 5 -> (1 << random.nextInt(32)) + random.nextInt(3) - 1;
      case 6 -> sign() << 31 | 112 + random.nextInt(32) << 23 | random.nextInt(1 << 23);
      default -> random.nextInt();
    };
  }

  private int half() {
    return pick(HALVES) | sign() << 15;
  }

  private int sign() {
    return random.nextInt(2);
  }

  private int pick(int[] values) {
    return values[random.nextInt(values.length)];
  }
}
