package dev.gpudiff.cases.sweep;

import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Input values of one kind, four to a tuple. The first tuples hold every pair of edge values in
 * their first two places, in the same order in every pool, so operands of different kinds meet in
 * every pair too.
 */
enum Pool {
  INTEGERS(
      32,
      0,
      "0 1 2 8 1f 20 21 3f ff 7fff 8000 ffff 10000 800000 ffffff 7fffffff 80000000 ffff8000"
          + " fffffffe ffffffff"),
  LONGS(
      64,
      0,
      "0 1 2 ff 7fffffff 80000000 ffffffff 100000000 100000001 ff00ff00ff00ff 123456789abcdef"
          + " 3ff0000000000000 7fffffff00000000 7fffffffffffffff 8000000000000000"
          + " 8000000000000001 ffffffff00000000 ffffffff80000000 fffffffffffffffe"
          + " ffffffffffffffff"),
  SHORTS(16, 0, "0 1 2 7 f 10 11 7f 80 ff 100 101 3fff 7ffe 7fff 8000 8001 ff00 fffe ffff"),
  /** Zeros, the ends of the denormals and normals, ties, conversion limits, infinities, NaNs. */
  HALVES(
      16,
      10,
      "0 8000 1 83ff 400 1000 3800 3bff 3c00 bc00 3c01 be00 4100 7800 7bff fbff 7c00 fc00 7d01 fe23"),
  FLOATS(
      32,
      23,
      "0 80000000 1 807fffff 800000 33800000 3f000000 3f7fffff 3f800000 bf800000 3f800001"
          + " c0200000 477ff000 4f000000 7f7fffff ff7fffff 7f800000 ff800000 7fa00001 ffc12345"),
  DOUBLES(
      64,
      52,
      "0 8000000000000000 1 800fffffffffffff 10000000000000 3ca0000000000000 3fe0000000000000"
          + " 3fefffffffffffff 3ff0000000000000 bff0000000000000 3ff0000000000001"
          + " c004000000000000 380fffffffffffff 41e0000000000000 7fefffffffffffff"
          + " ffefffffffffffff 7ff0000000000000 fff0000000000000 7ff4000000000001"
          + " fff8000012345678"),
  /** The integer beside a float: each bit of a class mask, and exponents that leave each range. */
  EXPONENTS(
      32,
      0,
      "0 1 2 4 8 10 20 40 80 100 200 7fe ffffffff fffffff2 ffffffe8 ffffff82 ffffff6a fffffbce"
          + " 7fffffff 80000000"),
  /** The offset, and from bit 16 the width, of a scalar bit field. */
  FIELDS(
      32,
      0,
      "0 5 10000 1001f 1003f 80004 8001c 8003c 100010 100014 1f0001 200000 200001 200020 210000"
          + " 3f0001 400000 400008 7f0003 ff88ffc4"),
  /** Random bits: what a result overwrites, and masks. */
  NOISE(32, 0, "");

  static final int TUPLES = 512;

  /** With these many, the floats go on with {@link RelatedFloats}. */
  static final int FLOAT_TUPLES = 2048;

  static final int PLACES = 4;

  private static final int EDGES = 20;

  private final int width;
  private final int fractionBits;
  private final String edges;

  Pool(int width, int fractionBits, String edges) {
    this.width = width;
    this.fractionBits = fractionBits;
    this.edges = edges;
  }

  /** Returns the pool that suits a source. */
  static Pool of(Opcode opcode, Role source) {
    if (source == Role.SRC1 && opcode.mnemonic().startsWith("s_bfe")) {
      return FIELDS;
    }
    boolean besideFloat = source == Role.SRC1 && opcode.type(Role.SRC0).isFloat();
    return switch (opcode.type(source)) {
      case B16, PK_B16 -> besideFloat ? EXPONENTS : SHORTS;
      case B64, I64 -> LONGS;
      case F16, PK_F16 -> HALVES;
      case F32 -> FLOATS;
      case F64 -> DOUBLES;
      default -> besideFloat ? EXPONENTS : INTEGERS;
    };
  }

  /** Returns the registers that a value takes. Values of 16 bits come two to a register. */
  int dwords() {
    return width == 64 ? 2 : 1;
  }

  /** Returns the first tuples' bytes, which are the same on every machine. */
  String hex(int tuples) {
    long[] edgeValues = edgeValues();
    Random random = new Random(name().hashCode());
    ByteBuffer bytes =
        ByteBuffer.allocate(tuples * PLACES * 4 * dwords()).order(ByteOrder.LITTLE_ENDIAN);
    for (int tuple = 0; tuple < tuples; tuple++) {
      long[] values = tuple(edgeValues, tuple, random);
      // The high halves meet in every pair too, but not beside the same low halves.
      int beside = tuple < TUPLES ? (tuple + 147) % TUPLES : tuple;
      long[] highHalves = width == 16 ? tuple(edgeValues, beside, random) : values;
      for (int place = 0; place < PLACES; place++) {
        switch (width) {
          case 64 -> bytes.putLong(values[place]);
          case 32 -> bytes.putInt((int) values[place]);
          default -> bytes.putShort((short) values[place]).putShort((short) highHalves[place]);
        }
      }
    }
    return HexFormat.of().formatHex(bytes.array());
  }

  /** Returns an edge value or a random one; of 16 bits, two side by side. */
  long pick(Random random) {
    long[] edgeValues = edgeValues();
    long value = random.nextBoolean() ? random(random) : edgeValues[random.nextInt(EDGES)];
    return width == 16 ? value & 0xffff | edgeValues[random.nextInt(EDGES)] << 16 : value;
  }

  private long[] edgeValues() {
    return Arrays.stream(edges.split(" ", -1))
        .filter(edge -> !edge.isEmpty())
        .mapToLong(edge -> Long.parseUnsignedLong(edge, 16))
        .toArray();
  }

  private long[] tuple(long[] edgeValues, int tuple, Random random) {
    return tuple >= TUPLES && fractionBits > 0
        ? new RelatedFloats(width, fractionBits, random).next()
        : IntStream.range(0, PLACES)
            .mapToLong(place -> value(edgeValues, tuple, place, random))
            .toArray();
  }

  private long value(long[] edgeValues, int tuple, int place, Random random) {
    if (edgeValues.length == 0) {
      return random.nextLong();
    } else if (tuple >= EDGES * EDGES) {
      return random(random);
    }
    int first = tuple % EDGES;
    int second = tuple / EDGES;
    return edgeValues[
        switch (place) {
          case 0 -> first;
          case 1 -> second;
          default -> (7 * first + 3 * second + place) % EDGES;
        }];
  }

  /** Half of the floats are near 1, so that sums round and cancel; half of the rest are small. */
  private long random(Random random) {
    long bits = random.nextLong();
    if (random.nextBoolean()) {
      return bits;
    } else if (fractionBits == 0) {
      return this == FIELDS ? bits & 0x3f003f : bits >> 63 - random.nextInt(width);
    }
    long bias = (1L << width - fractionBits - 2) - 1;
    long exponent = bias + random.nextInt(13) - 5;
    return bits & ~((2 * bias + 1) << fractionBits) | exponent << fractionBits;
  }
}
