package dev.gpudiff.harness.recompiled;

import java.util.Objects;
import org.lwjgl.util.spvc.Spv;

/** SPIR-V's operations on dwords and bools. Where its result is undefined, this throws. */
final class ScalarOperations {
  private ScalarOperations() {}

  static int core(int opcode, int a, int b, int c) {
    return switch (opcode) {
      case Spv.SpvOpIAdd -> a + b;
      case Spv.SpvOpISub -> a - b;
      case Spv.SpvOpIMul -> a * b;
      case Spv.SpvOpUDiv -> Integer.divideUnsigned(a, b);
      case Spv.SpvOpBitwiseAnd, Spv.SpvOpLogicalAnd -> a & b;
      case Spv.SpvOpBitwiseOr, Spv.SpvOpLogicalOr -> a | b;
      case Spv.SpvOpBitwiseXor, Spv.SpvOpLogicalNotEqual -> a ^ b;
      case Spv.SpvOpNot -> ~a;
      case Spv.SpvOpLogicalNot -> a ^ 1;
      case Spv.SpvOpShiftLeftLogical -> a << count(b);
      case Spv.SpvOpShiftRightLogical -> a >>> count(b);
      case Spv.SpvOpShiftRightArithmetic -> a >> count(b);
      case Spv.SpvOpBitFieldUExtract -> a << count(32 - b - c) >>> count(32 - c);
      case Spv.SpvOpBitFieldSExtract -> a << count(32 - b - c) >> count(32 - c);
      case Spv.SpvOpBitCount -> Integer.bitCount(a);
      case Spv.SpvOpBitReverse -> Integer.reverse(a);
      case Spv.SpvOpIEqual -> a == b ? 1 : 0;
      case Spv.SpvOpINotEqual -> a != b ? 1 : 0;
      case Spv.SpvOpULessThan -> Integer.compareUnsigned(a, b) < 0 ? 1 : 0;
      case Spv.SpvOpULessThanEqual -> Integer.compareUnsigned(a, b) <= 0 ? 1 : 0;
      case Spv.SpvOpSLessThan -> a < b ? 1 : 0;
      case Spv.SpvOpSLessThanEqual -> a <= b ? 1 : 0;
      case Spv.SpvOpSGreaterThan -> a > b ? 1 : 0;
      case Spv.SpvOpSelect -> a != 0 ? b : c;
      case Spv.SpvOpBitcast -> a;
      case Spv.SpvOpConvertSToF -> Float.floatToRawIntBits(a);
      default -> throw new UnsupportedOperationException("opcode " + opcode);
    };
  }

  /** The instructions of GLSL.std.450. */
  static int extended(int number, int a, int b) {
    return switch (number) {
      case 38 -> Integer.compareUnsigned(a, b) < 0 ? a : b;
      case 41 -> Integer.compareUnsigned(a, b) < 0 ? b : a;
      case 73 -> a == 0 ? -1 : Integer.numberOfTrailingZeros(a);
      case 75 -> 31 - Integer.numberOfLeadingZeros(a);
      default -> throw new UnsupportedOperationException("extended instruction " + number);
    };
  }

  /** Returns what an atomic leaves in memory. */
  static int atomic(int opcode, int old, int value) {
    return switch (opcode) {
      case Spv.SpvOpAtomicExchange -> value;
      case Spv.SpvOpAtomicIAdd -> old + value;
      case Spv.SpvOpAtomicISub -> old - value;
      case Spv.SpvOpAtomicSMin -> Math.min(old, value);
      case Spv.SpvOpAtomicSMax -> Math.max(old, value);
      case Spv.SpvOpAtomicUMin -> extended(38, old, value);
      case Spv.SpvOpAtomicUMax -> extended(41, old, value);
      case Spv.SpvOpAtomicAnd -> old & value;
      case Spv.SpvOpAtomicOr -> old | value;
      case Spv.SpvOpAtomicXor -> old ^ value;
      default -> throw new UnsupportedOperationException("atomic " + opcode);
    };
  }

  private static int count(int count) {
    return Objects.checkIndex(count, 32);
  }
}
