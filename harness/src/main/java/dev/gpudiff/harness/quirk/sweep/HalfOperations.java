package dev.gpudiff.harness.quirk.sweep;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The conversions between f32 and a packed f16, on the lower half. */
final class HalfOperations {
  private static final int SIGN = 0x8000;
  private static final int INFINITY = 0x7c00;
  private static final int QUIET_NAN = 0x7e00;
  private static final int LEAST_NORMAL = 0x0400;

  static final List<Operation> ALL =
      List.of(
          FloatOperations.onFloats(
              "PackHalf2x16",
              1,
              """
              %zero# = OpBitcast %float %uint_0
              %both# = OpCompositeConstruct %v2float %operand#_0 %zero#
              $r = OpExtInst %uint %glsl PackHalf2x16 %both#""",
              in -> packed(in[0])),
          new Operation(
              "UnpackHalf2x16",
              Operands.INTEGERS,
              1,
              """
              %both# = OpExtInst %v2float %glsl UnpackHalf2x16 $0
              %lower# = OpCompositeExtract %float %both# 0
              $r = OpBitcast %uint %lower#""",
              in -> Optional.of(unpacked(in[0] & 0xffff))));

  private HalfOperations() {}

  /** Whatever the float, the other half must stay zero. */
  private static Answer packed(float value) {
    int sign = Operands.bits(value) >>> 16 & SIGN;
    if (Float.isNaN(value)) {
      return new Answer(sign | QUIET_NAN, actual -> actual >>> 16 == 0);
    }
    float size = Math.abs(value);
    int below =
        (int)
            IntStream.rangeClosed(1, INFINITY - 1)
                .takeWhile(half -> magnitude(half) <= size)
                .count();
    int above = magnitude(below) == size ? below : below + 1;
    float middle = (magnitude(below) + magnitude(above)) / 2;
    int nearest = size < middle || size == middle && below % 2 == 0 ? below : above;
    return new Answer(
        sign | nearest,
        actual ->
            actual == (sign | below)
                || actual == (sign | above)
                || below < LEAST_NORMAL && (actual & ~SIGN) == 0);
  }

  private static Answer unpacked(int half) {
    int size = half & ~SIGN;
    int sign = (half & SIGN) << 16;
    if (size >= INFINITY) {
      return new Answer(sign | 0x7f80_0000 | size << 13, actual -> true);
    }
    int exact = sign | Operands.bits(magnitude(size));
    return new Answer(exact, actual -> actual == exact || size < LEAST_NORMAL && actual << 1 == 0);
  }

  /** Returns a half's value, going on past the largest as if the exponent had no end. */
  private static float magnitude(int half) {
    int exponent = half / LEAST_NORMAL;
    int significand = half % LEAST_NORMAL + (exponent == 0 ? 0 : LEAST_NORMAL);
    return Math.scalb((float) significand, Math.max(exponent, 1) - 25);
  }
}
