package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import java.math.BigInteger;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import org.lwjgl.util.spvc.Spv;

/** The core instructions that work on each component alone. */
final class Arithmetic {
  private final Code code;
  private final Machine machine;
  private final Statement statement;
  private final Type type;
  private final Value first;
  private final Type in;

  Arithmetic(Code code, Statement statement) {
    this.code = code;
    this.statement = statement;
    machine = code.machine;
    type = code.type(statement.type());
    first = code.operand(statement, 0);
    in = first.type();
  }

  Value translate() {
    Floats from = new Floats(machine, in.width());
    Floats to = new Floats(machine, type.width());
    return switch (statement.opcode()) {
      case Spv.SpvOpSNegate -> unary(x -> -x);
      case Spv.SpvOpNot, Spv.SpvOpLogicalNot -> unary(x -> ~x);
      case Spv.SpvOpUConvert, Spv.SpvOpConvertUToPtr, Spv.SpvOpConvertPtrToU -> unary(x -> x);
      case Spv.SpvOpSConvert -> unary(in::signed);
      case Spv.SpvOpBitCount -> unary(Long::bitCount);
      case Spv.SpvOpBitReverse -> unary(x -> Long.reverse(x) >>> -in.width());
      case Spv.SpvOpFNegate -> unary(to.of(x -> -x));
      case Spv.SpvOpFConvert -> unary(x -> to.bits(from.value(x)));
      case Spv.SpvOpQuantizeToF16 -> unary(to.of(this::quantized));
      case Spv.SpvOpConvertSToF -> unary(x -> to.bits((double) in.signed(x)));
      case Spv.SpvOpConvertUToF -> unary(x -> to.bits(x < 0 ? 2.0 * (x >>> 1) : (double) x));
      case Spv.SpvOpConvertFToS -> unary(x -> truncated(from.value(x), 1));
      case Spv.SpvOpConvertFToU -> unary(x -> truncated(from.value(x), 0));
      case Spv.SpvOpIsNan -> unary(x -> Double.isNaN(from.value(x)) ? 1 : 0);
      case Spv.SpvOpIsInf -> unary(x -> Double.isInfinite(from.value(x)) ? 1 : 0);
      case Spv.SpvOpAny -> code.fold(type, first, (x, y) -> x | y);
      case Spv.SpvOpAll -> code.fold(type, first, (x, y) -> x & y);
      case Spv.SpvOpBitFieldUExtract, Spv.SpvOpBitFieldSExtract -> extract();
      case Spv.SpvOpBitFieldInsert -> insert();
      case Spv.SpvOpIAddCarry -> wide((x, y) -> x + y, (x, y) -> below(x + y & in.mask(), x));
      case Spv.SpvOpISubBorrow -> wide((x, y) -> x - y, Arithmetic::below);
      case Spv.SpvOpUMulExtended -> wide((x, y) -> x * y, (x, y) -> high(unsigned(x), unsigned(y)));
      case Spv.SpvOpSMulExtended -> wide((x, y) -> x * y, (x, y) -> high(signed(x), signed(y)));
      default -> {
        LongBinaryOperator operation = binary(machine, statement.opcode(), in);
        yield code.map(type, first, code.operand(statement, 1), operation);
      }
    };
  }

  /** Returns what an instruction does with two scalars, of which the first has this type. */
  static LongBinaryOperator binary(Machine machine, int opcode, Type in) {
    Floats floats = new Floats(machine, in.width());
    int width = in.width();
    return switch (opcode) {
      case Spv.SpvOpIAdd -> (x, y) -> x + y;
      case Spv.SpvOpISub -> (x, y) -> x - y;
      case Spv.SpvOpIMul -> (x, y) -> x * y;
      case Spv.SpvOpUDiv -> (x, y) -> y == 0 ? machine.garbage() : quotient(x, y);
      case Spv.SpvOpUMod -> (x, y) -> y == 0 ? machine.garbage() : x - y * quotient(x, y);
      case Spv.SpvOpSDiv -> (x, y) -> y == 0 ? machine.garbage() : in.signed(x) / in.signed(y);
      // Vulkan leaves both undefined for a negative operand.
      case Spv.SpvOpSRem, Spv.SpvOpSMod ->
          (x, y) -> in.signed(x) < 0 || in.signed(y) <= 0 ? machine.garbage() : x % y;
      case Spv.SpvOpBitwiseAnd, Spv.SpvOpLogicalAnd -> (x, y) -> x & y;
      case Spv.SpvOpBitwiseOr, Spv.SpvOpLogicalOr -> (x, y) -> x | y;
      case Spv.SpvOpBitwiseXor, Spv.SpvOpLogicalNotEqual -> (x, y) -> x ^ y;
      case Spv.SpvOpLogicalEqual -> (x, y) -> ~(x ^ y);
      case Spv.SpvOpShiftLeftLogical -> (x, y) -> y < 0 || y >= width ? machine.garbage() : x << y;
      case Spv.SpvOpShiftRightLogical ->
          (x, y) -> y < 0 || y >= width ? machine.garbage() : x >>> y;
      case Spv.SpvOpShiftRightArithmetic ->
          (x, y) -> y < 0 || y >= width ? machine.garbage() : in.signed(x) >> y;
      case Spv.SpvOpFAdd -> (x, y) -> floats.bits(floats.value(x) + floats.value(y));
      case Spv.SpvOpFSub -> (x, y) -> floats.bits(floats.value(x) - floats.value(y));
      case Spv.SpvOpFMul, Spv.SpvOpVectorTimesScalar, Spv.SpvOpMatrixTimesScalar ->
          (x, y) -> floats.bits(floats.value(x) * floats.value(y));
      case Spv.SpvOpFDiv -> floats.of((x, y) -> x / y);
      case Spv.SpvOpFRem -> floats.of((x, y) -> x % y);
      case Spv.SpvOpFMod -> floats.of((x, y) -> x - y * Math.floor(x / y));
      default -> throw new NotInterpreted("the instruction with opcode " + opcode);
    };
  }

  private static long quotient(long dividend, long divisor) {
    return (dividend | divisor) < 0 ? Long.divideUnsigned(dividend, divisor) : dividend / divisor;
  }

  private Value unary(LongUnaryOperator operation) {
    return code.map(type, first, operation);
  }

  private double quantized(double value) {
    Floats half = new Floats(machine, Short.SIZE);
    return half.value(half.bits(value));
  }

  private long truncated(double value, int signBits) {
    double bound = Math.scalb(1.0, type.width() - signBits);
    if (!(value > -1 - bound * signBits && value < bound)) {
      return machine.garbage();
    }
    return value < Long.MAX_VALUE ? (long) value : (long) (value / 2) << 1;
  }

  private Value extract() {
    boolean signed = statement.is(Spv.SpvOpBitFieldSExtract);
    return code.map(
        type,
        first,
        code.operand(statement, 1),
        code.operand(statement, 2),
        (bits, offset, count) -> {
          long top = bits << -(offset + count);
          if (offset + count > type.width()) {
            return machine.garbage();
          }
          return count == 0 ? 0 : signed ? top >> -count : top >>> -count;
        });
  }

  private Value insert() {
    Value offset = code.operand(statement, 2);
    Value field =
        code.map(
            type,
            offset,
            code.operand(statement, 3),
            (start, count) ->
                start + count > type.width()
                    ? machine.garbage()
                    : count == 0 ? 0 : -1L >>> -count << start);
    Value shifted = code.map(type, code.operand(statement, 1), offset, (x, y) -> x << y);
    return code.map(type, first, shifted, field, (base, bits, mask) -> base & ~mask | bits & mask);
  }

  private Value wide(LongBinaryOperator low, LongBinaryOperator high) {
    Value second = code.operand(statement, 1);
    return Code.join(
        type, List.of(code.map(in, first, second, low), code.map(in, first, second, high)));
  }

  private static long below(long left, long right) {
    return Long.compareUnsigned(left, right) < 0 ? 1 : 0;
  }

  private long high(BigInteger left, BigInteger right) {
    return left.multiply(right).shiftRight(in.width()).longValue();
  }

  private BigInteger signed(long bits) {
    return BigInteger.valueOf(in.signed(bits));
  }

  private static BigInteger unsigned(long bits) {
    return BigInteger.valueOf(bits >>> 1).shiftLeft(1).add(BigInteger.valueOf(bits & 1));
  }
}
