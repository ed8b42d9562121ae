package dev.gpudiff.harness.quirk.sweep;

import java.util.List;
import java.util.stream.Stream;

/** The edge values of a type. */
enum Operands {
  INTEGERS(
      0,
      1,
      2,
      8,
      16,
      31,
      32,
      0xff,
      0x7fff,
      0x8000,
      0xffff,
      0x1_0000,
      0x7fff_ffff,
      0x8000_0000,
      0xc2f6_e979,
      -5,
      -1),
  FLOATS(
      bits(0f),
      bits(-0f),
      bits(Float.MIN_VALUE),
      bits(-Math.nextDown(Float.MIN_NORMAL)),
      bits(Float.MIN_NORMAL),
      bits(Math.nextDown(0x1p-63f)),
      bits(0x1p-24f),
      bits(0.5f),
      bits(1f),
      bits(Math.nextUp(1f)),
      bits(1.5f),
      bits(-2.5f),
      bits(65504f),
      bits(65536f),
      bits(0x1p23f + 1),
      bits(0x1p32f),
      bits(Float.MAX_VALUE),
      bits(Float.POSITIVE_INFINITY),
      bits(Float.NEGATIVE_INFINITY),
      0x7fc1_1111,
      0xffc2_2222);

  private final List<Integer> values;

  Operands(Integer... values) {
    this.values = List.of(values);
  }

  static int bits(float value) {
    return Float.floatToRawIntBits(value);
  }

  static boolean isDenormal(float value) {
    return value != 0 && Math.abs(value) < Float.MIN_NORMAL;
  }

  /** Returns every list of so many values. */
  Stream<List<Integer>> tuples(int arity) {
    if (arity == 0) {
      return Stream.of(List.of());
    }
    return tuples(arity - 1)
        .flatMap(
            head ->
                values.stream()
                    .map(last -> Stream.concat(head.stream(), Stream.of(last)).toList()));
  }

  /** Names the most special of some values. Drivers differ on each class for reasons of its own. */
  String classOf(List<Integer> dwords) {
    List<Float> floats =
        this == FLOATS ? dwords.stream().map(Float::intBitsToFloat).toList() : List.of();
    if (floats.stream().anyMatch(value -> value.isNaN())) {
      return "nan";
    }
    if (floats.stream().anyMatch(Operands::isDenormal)) {
      return "denormal";
    }
    return floats.stream().anyMatch(value -> value.isInfinite()) ? "infinite" : "ordinary";
  }
}
