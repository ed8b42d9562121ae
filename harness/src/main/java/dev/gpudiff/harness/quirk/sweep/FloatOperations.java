package dev.gpudiff.harness.quirk.sweep;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The operations on f32, as Vulkan has them for a module with no float controls: any rounding
 * direction, any denormal flushed, a zero of either sign, and no promise where a NaN or an infinity
 * takes part.
 */
final class FloatOperations {
  /** The ideal result of an operation. */
  private interface Ideal {
    float of(float[] in);
  }

  /** The results that are permitted for finite operands, none of which is flushed. */
  private interface Permitted {
    Stream<Float> of(float[] in);
  }

  /** Whole ULP around the ideal result that cover Vulkan's bound around the exact one. */
  private static final int QUOTIENT_ULP = 3;

  private static final int ROOT_ULP = 5;

  private static final int DEFAULT_NAN = 0xffc0_0000;

  static final List<Operation> ALL =
      List.of(
          arithmetic("OpFAdd", 2, in -> in[0] + in[1], in -> sums(in[0], in[1])),
          arithmetic("OpFSub", 2, in -> in[0] - in[1], in -> sums(in[0], -in[1])),
          arithmetic("OpFMul", 2, in -> in[0] * in[1], in -> products(in[0], in[1])),
          arithmetic("Fma", 3, in -> Math.fma(in[0], in[1], in[2]), FloatOperations::fmas),
          within(QUOTIENT_ULP, "OpFDiv", 2, in -> in[0] / in[1])
              .where(in -> Math.abs(Math.getExponent(Float.intBitsToFloat(in[1]))) < 126),
          within(ROOT_ULP, "Sqrt", 1, in -> (float) Math.sqrt(in[0]))
              .where(in -> Float.intBitsToFloat(in[0]) > 0),
          within(0, "NMin", 2, in -> in[1] < in[0] || Float.isNaN(in[0]) ? in[1] : in[0]),
          within(0, "NMax", 2, in -> in[0] < in[1] || Float.isNaN(in[0]) ? in[1] : in[0]),
          within(0, "OpFNegate", 1, in -> -in[0]),
          within(0, "Floor", 1, in -> (float) Math.floor(in[0])),
          within(0, "Ceil", 1, in -> (float) Math.ceil(in[0])),
          within(0, "RoundEven", 1, in -> (float) Math.rint(in[0])),
          comparison("OpFOrdEqual", in -> in[0] == in[1]),
          comparison("OpFOrdNotEqual", in -> in[0] < in[1] || in[0] > in[1]),
          comparison("OpFOrdLessThan", in -> in[0] < in[1]),
          toFloat("OpConvertUToF", Integer::toUnsignedLong),
          toFloat("OpConvertSToF", value -> (long) value),
          toInteger("OpConvertFToU", 0, 0x1p32f),
          toInteger("OpConvertFToS", -0x1p31f, 0x1p31f));

  private FloatOperations() {}

  private static Stream<Float> sums(float a, float b) {
    return neighbours(exact(a).add(exact(b)), a + b);
  }

  private static Stream<Float> products(float a, float b) {
    return neighbours(exact(a).multiply(exact(b)), a * b);
  }

  /** It may be fused, or be a multiply and an add. */
  private static Stream<Float> fmas(float[] in) {
    BigDecimal fused = exact(in[0]).multiply(exact(in[1])).add(exact(in[2]));
    return Stream.concat(
        neighbours(fused, Math.fma(in[0], in[1], in[2])),
        products(in[0], in[1])
            .flatMap(FloatOperations::keptOrFlushed)
            .flatMap(
                product -> Float.isFinite(product) ? sums(product, in[2]) : Stream.of(product)));
  }

  /** Returns the floats on either side of a number, which are one if it is a float. */
  private static Stream<Float> neighbours(BigDecimal exact, float nearest) {
    int side = Float.isFinite(nearest) ? exact.compareTo(exact(nearest)) : 0;
    return Stream.of(
        nearest, side == 0 ? nearest : Math.nextAfter(nearest, side * Double.POSITIVE_INFINITY));
  }

  private static Operation within(int ulp, String name, int arity, Ideal ideal) {
    return arithmetic(
        name,
        arity,
        ideal,
        in ->
            IntStream.rangeClosed(-ulp, ulp)
                .mapToObj(step -> ideal.of(in) + step * Math.ulp(ideal.of(in))));
  }

  private static Operation arithmetic(String name, int arity, Ideal ideal, Permitted permitted) {
    return onFloats(
        name,
        arity,
        "%exact# = " + call(name, "%float", arity) + "\n$r = OpBitcast %uint %exact#",
        in ->
            new Answer(
                idealBits(ideal.of(in), in),
                actual ->
                    !isFinite(in)
                        || flushings(in)
                            .flatMap(permitted::of)
                            .flatMap(FloatOperations::keptOrFlushed)
                            .anyMatch(
                                value ->
                                    !Float.isFinite(value)
                                        || value == Float.intBitsToFloat(actual))));
  }

  /**
   * Which of several operands gives Java its NaN changes when a method is compiled, so the first
   * one does here, or else the default NaN.
   */
  private static int idealBits(float result, float[] in) {
    return Float.isNaN(result) && in.length > 1
        ? IntStream.range(0, in.length)
            .filter(index -> Float.isNaN(in[index]))
            .map(index -> Operands.bits(in[index]))
            .findFirst()
            .orElse(DEFAULT_NAN)
        : Operands.bits(result);
  }

  private static Operation comparison(String name, Predicate<float[]> holds) {
    ToIntFunction<float[]> result = in -> holds.test(in) ? 1 : 0;
    return onFloats(
        name,
        2,
        "%holds# = " + call(name, "%bool", 2) + "\n$r = OpSelect %uint %holds# %uint_1 %uint_0",
        in ->
            new Answer(
                result.applyAsInt(in),
                actual ->
                    !isFinite(in)
                        || flushings(in).anyMatch(each -> result.applyAsInt(each) == actual)));
  }

  private static Operation toInteger(String name, float least, float limit) {
    return onFloats(
            name, 1, "$r = " + call(name, "%uint", 1), in -> Answer.exactly((int) (long) in[0]))
        .where(in -> Float.intBitsToFloat(in[0]) >= least && Float.intBitsToFloat(in[0]) < limit);
  }

  private static Operation toFloat(String name, IntFunction<Long> number) {
    return new Operation(
        Operation.withoutOp(name),
        Operands.INTEGERS,
        1,
        "%converted# = " + name + " %float $0\n$r = OpBitcast %uint %converted#",
        in -> {
          long exact = number.apply(in[0]);
          float nearest = (float) exact;
          return Optional.of(
              new Answer(
                  Operands.bits(nearest),
                  actual ->
                      neighbours(BigDecimal.valueOf(exact), nearest)
                          .anyMatch(value -> Operands.bits(value) == actual)));
        });
  }

  /** Defines an operation whose code reads its operands as {@code %operand#_0} and on. */
  static Operation onFloats(String name, int arity, String code, Function<float[], Answer> answer) {
    String casts =
        IntStream.range(0, arity)
            .mapToObj(index -> operand(index) + " = OpBitcast %float $" + index + "\n")
            .collect(Collectors.joining());
    return new Operation(
        Operation.withoutOp(name),
        Operands.FLOATS,
        arity,
        casts + code,
        dwords -> {
          float[] in = new float[arity];
          IntStream.range(0, arity)
              .forEach(index -> in[index] = Float.intBitsToFloat(dwords[index]));
          return Optional.of(answer.apply(in));
        });
  }

  private static String call(String name, String type, int arity) {
    return Operation.instruction(name, type, arity, FloatOperations::operand);
  }

  private static String operand(int index) {
    return "%operand#_" + index;
  }

  /** Returns the operands with each choice of their denormals flushed. */
  private static Stream<float[]> flushings(float[] in) {
    return IntStream.range(0, 1 << in.length)
        .mapToObj(
            choice -> {
              float[] flushed = in.clone();
              IntStream.range(0, in.length)
                  .filter(index -> (choice >> index & 1) != 0 && Operands.isDenormal(in[index]))
                  .forEach(index -> flushed[index] = 0);
              return flushed;
            });
  }

  private static Stream<Float> keptOrFlushed(float value) {
    return Operands.isDenormal(value) ? Stream.of(value, 0f) : Stream.of(value);
  }

  private static boolean isFinite(float[] in) {
    return IntStream.range(0, in.length).allMatch(index -> Float.isFinite(in[index]));
  }

  private static BigDecimal exact(float value) {
    return new BigDecimal(value);
  }
}
