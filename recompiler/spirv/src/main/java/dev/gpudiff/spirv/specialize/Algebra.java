package dev.gpudiff.spirv.specialize;

import static dev.gpudiff.spirv.specialize.Term.ALL_ONES;
import static dev.gpudiff.spirv.specialize.Term.NONE;
import static dev.gpudiff.spirv.specialize.Term.ONE;
import static dev.gpudiff.spirv.specialize.Term.ZERO;
import static dev.gpudiff.spirv.specialize.Term.isKnown;
import static dev.gpudiff.spirv.specialize.Term.known;

import org.lwjgl.util.spvc.Spv;

/** What operations on dwords and bools come to. Floats and undefined results are never folded. */
final class Algebra {
  /** Added to the number of an instruction of GLSL.std.450, to set it apart from opcodes. */
  static final int EXTENDED = 1 << 16;

  static final int U_MIN = EXTENDED + 38;
  static final int U_MAX = EXTENDED + 41;

  private Algebra() {}

  /** Returns an operation's {@link Term}, or none. Operands that it lacks are given as zero. */
  static long fold(int operation, long a, long b, long c) {
    return isKnown(a) && isKnown(b) && isKnown(c)
        ? compute(operation, (int) a, (int) b, (int) c)
        : simplify(operation, a, b, c);
  }

  private static long compute(int operation, int a, int b, int c) {
    return switch (operation) {
      case Spv.SpvOpCopyObject -> known(a);
      case Spv.SpvOpIAdd -> known(a + b);
      case Spv.SpvOpISub -> known(a - b);
      case Spv.SpvOpIMul -> known(a * b);
      case Spv.SpvOpUDiv -> b == 0 ? NONE : known(Integer.divideUnsigned(a, b));
      case Spv.SpvOpBitwiseAnd, Spv.SpvOpLogicalAnd -> known(a & b);
      case Spv.SpvOpBitwiseOr, Spv.SpvOpLogicalOr -> known(a | b);
      case Spv.SpvOpBitwiseXor, Spv.SpvOpLogicalNotEqual -> known(a ^ b);
      case Spv.SpvOpNot -> known(~a);
      case Spv.SpvOpLogicalNot -> known(a == 0);
      case Spv.SpvOpShiftLeftLogical -> isField(b, 1) ? known(a << b) : NONE;
      case Spv.SpvOpShiftRightLogical -> isField(b, 1) ? known(a >>> b) : NONE;
      case Spv.SpvOpShiftRightArithmetic -> isField(b, 1) ? known(a >> b) : NONE;
      case Spv.SpvOpBitFieldUExtract -> isField(b, c) ? known(a << 32 - b - c >>> 32 - c) : NONE;
      case Spv.SpvOpBitFieldSExtract -> isField(b, c) ? known(a << 32 - b - c >> 32 - c) : NONE;
      case Spv.SpvOpBitCount -> known(Integer.bitCount(a));
      case Spv.SpvOpBitReverse -> known(Integer.reverse(a));
      case Spv.SpvOpIEqual -> known(a == b);
      case Spv.SpvOpINotEqual -> known(a != b);
      case Spv.SpvOpULessThan -> known(Integer.compareUnsigned(a, b) < 0);
      case Spv.SpvOpULessThanEqual -> known(Integer.compareUnsigned(a, b) <= 0);
      case Spv.SpvOpSLessThan -> known(a < b);
      case Spv.SpvOpSLessThanEqual -> known(a <= b);
      case Spv.SpvOpSGreaterThan -> known(a > b);
      case Spv.SpvOpSelect -> known(a != 0 ? b : c);
      case U_MIN -> known(Integer.compareUnsigned(a, b) < 0 ? a : b);
      case U_MAX -> known(Integer.compareUnsigned(a, b) < 0 ? b : a);
      default -> NONE;
    };
  }

  private static long simplify(int operation, long a, long b, long c) {
    return switch (operation) {
      case Spv.SpvOpCopyObject -> a;
      case Spv.SpvOpIAdd, Spv.SpvOpBitwiseXor, Spv.SpvOpLogicalNotEqual ->
          commutative(a, b, ZERO, NONE);
      case Spv.SpvOpISub -> b == ZERO ? a : a == b ? ZERO : NONE;
      case Spv.SpvOpIMul, Spv.SpvOpLogicalAnd -> commutative(a, b, ONE, ZERO);
      case Spv.SpvOpBitwiseAnd, U_MIN -> commutative(a, b, ALL_ONES, ZERO);
      case Spv.SpvOpBitwiseOr, U_MAX -> commutative(a, b, ZERO, ALL_ONES);
      case Spv.SpvOpLogicalOr -> commutative(a, b, ZERO, ONE);
      case Spv.SpvOpShiftLeftLogical, Spv.SpvOpShiftRightLogical, Spv.SpvOpShiftRightArithmetic ->
          a == ZERO || b == ZERO ? a : NONE;
      case Spv.SpvOpULessThan -> b == ZERO || a == b ? ZERO : NONE;
      case Spv.SpvOpSelect -> a == ONE || b == c ? b : a == ZERO ? c : NONE;
      default -> NONE;
    };
  }

  private static long commutative(long a, long b, long neutral, long absorbing) {
    if (a == absorbing || b == absorbing) {
      return absorbing;
    }
    return a == neutral ? b : b == neutral ? a : NONE;
  }

  private static boolean isField(int offset, int width) {
    return offset >= 0 && width > 0 && width <= 32 - offset;
  }
}
