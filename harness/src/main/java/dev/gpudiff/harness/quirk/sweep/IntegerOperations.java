package dev.gpudiff.harness.quirk.sweep;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The operations on 32-bit integers. Each has one right result, where it has any. */
final class IntegerOperations {
  private static final Predicate<int[]> DIVISOR = in -> in[1] != 0;
  private static final Predicate<int[]> COUNT = in -> in[1] >>> 5 == 0;

  /** Vulkan defines the signed remainders for no negative operand. */
  private static final Predicate<int[]> POSITIVE = in -> in[0] >= 0 && in[1] > 0;

  static final List<Operation> ALL =
      List.of(
          binary("OpIAdd", (a, b) -> a + b),
          binary("OpISub", (a, b) -> a - b),
          binary("OpIMul", (a, b) -> a * b),
          binary("OpUDiv", Integer::divideUnsigned).where(DIVISOR),
          binary("OpUMod", Integer::remainderUnsigned).where(DIVISOR),
          binary("OpSDiv", (a, b) -> a / b)
              .where(DIVISOR.and(in -> in[0] != Integer.MIN_VALUE || in[1] != -1)),
          binary("OpSRem", (a, b) -> a % b).where(POSITIVE),
          binary("OpSMod", Math::floorMod).where(POSITIVE),
          binary("OpShiftLeftLogical", (a, b) -> a << b).where(COUNT),
          binary("OpShiftRightLogical", (a, b) -> a >>> b).where(COUNT),
          binary("OpShiftRightArithmetic", (a, b) -> a >> b).where(COUNT),
          binary("OpBitwiseAnd", (a, b) -> a & b),
          binary("OpBitwiseOr", (a, b) -> a | b),
          binary("OpBitwiseXor", (a, b) -> a ^ b),
          binary("UMin", (a, b) -> isBelow(a, b) ? a : b),
          binary("UMax", (a, b) -> isBelow(a, b) ? b : a),
          binary("SMin", Math::min),
          binary("SMax", Math::max),
          comparison("OpULessThan", IntegerOperations::isBelow),
          comparison("OpSLessThan", (a, b) -> a < b),
          upperWord("OpIAddCarry", (a, b) -> unsigned(a) + unsigned(b)),
          upperWord("OpISubBorrow", (a, b) -> isBelow(a, b) ? 1L << Integer.SIZE : 0),
          upperWord("OpUMulExtended", (a, b) -> unsigned(a) * unsigned(b)),
          upperWord("OpSMulExtended", (a, b) -> (long) a * b),
          unary("OpSNegate", a -> -a),
          unary("SAbs", Math::abs),
          unary("SSign", Integer::signum),
          unary("OpBitCount", Integer::bitCount),
          unary("OpBitReverse", Integer::reverse),
          unary("FindILsb", a -> a == 0 ? -1 : Integer.numberOfTrailingZeros(a)),
          unary("FindUMsb", a -> 31 - Integer.numberOfLeadingZeros(a)),
          unary("FindSMsb", a -> 31 - Integer.numberOfLeadingZeros(a < 0 ? ~a : a)),
          extract("OpBitFieldUExtract", (top, unused) -> top >>> unused),
          extract("OpBitFieldSExtract", (top, unused) -> top >> unused));

  private IntegerOperations() {}

  private static Operation unary(String name, IntUnaryOperator value) {
    return define(name, 1, "$r = " + call(name, "%uint", 1), in -> value.applyAsInt(in[0]));
  }

  private static Operation binary(String name, IntBinaryOperator value) {
    return define(name, 2, "$r = " + call(name, "%uint", 2), in -> value.applyAsInt(in[0], in[1]));
  }

  private static Operation comparison(String name, BiPredicate<Integer, Integer> holds) {
    String code =
        "%holds# = " + call(name, "%bool", 2) + "\n$r = OpSelect %uint %holds# %uint_1 %uint_0";
    return define(name, 2, code, in -> holds.test(in[0], in[1]) ? 1 : 0);
  }

  private static Operation upperWord(String name, BiFunction<Integer, Integer, Long> whole) {
    String code = "%both# = " + call(name, "%pair", 2) + "\n$r = OpCompositeExtract %uint %both# 1";
    return define(name, 2, code, in -> (int) (whole.apply(in[0], in[1]) >>> Integer.SIZE));
  }

  /** Takes the shift that brings a field down from the top of a word. */
  private static Operation extract(String name, IntBinaryOperator lower) {
    ToIntFunction<int[]> field =
        in -> in[2] == 0 ? 0 : lower.applyAsInt(in[0] << 32 - in[1] - in[2], 32 - in[2]);
    return define(name, 3, "$r = " + call(name, "%uint", 3), field)
        .where(in -> unsigned(in[1]) + unsigned(in[2]) <= Integer.SIZE);
  }

  private static Operation define(String name, int arity, String code, ToIntFunction<int[]> value) {
    return new Operation(
        Operation.withoutOp(name),
        Operands.INTEGERS,
        arity,
        code,
        in -> Optional.of(Answer.exactly(value.applyAsInt(in))));
  }

  private static String call(String name, String type, int arity) {
    return Operation.instruction(name, type, arity, index -> "$" + index);
  }

  private static boolean isBelow(int a, int b) {
    return Integer.compareUnsigned(a, b) < 0;
  }

  private static long unsigned(int value) {
    return Integer.toUnsignedLong(value);
  }
}
