package dev.gpudiff.ci.campaign;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;

/**
 * A SPIR-V instruction that works on each component alone, with its meaning.
 *
 * <p>Floats are held to small multiples of an eighth. Every order of operations is then exact, so
 * the result does not depend on how a driver rounds, fuses or reorders them.
 *
 * @param name the opcode without {@code Op}, or after {@code glsl} an extended instruction
 */
record Operation(String name, Form form, Meaning meaning) {
  /** What operands it takes. */
  enum Form {
    INTEGER_UNARY,
    INTEGER_BINARY,
    SHIFT,
    UNSIGNED_DIVISION,
    SIGNED_DIVISION,
    /** Gives the second member of a pair. */
    EXTENDED,
    DWORD_UNARY,
    FIELD_EXTRACT,
    FIELD_INSERT,
    RESIZE,
    FROM_FLOAT,
    SELECT,
    INTEGER_COMPARE,
    FLOAT_COMPARE,
    BOOL_UNARY,
    BOOL_BINARY,
    FLOAT_UNARY,
    FLOAT_BINARY,
    FLOAT_TERNARY,
    FLOAT_RESIZE,
    TO_FLOAT
  }

  /** Gives a component of the result, from the first operand's type and each one's component. */
  interface Meaning {
    long of(Type type, long[] x);
  }

  static final List<Operation> ALL =
      List.of(
          new Operation("Not", Form.INTEGER_UNARY, (t, x) -> ~x[0]),
          new Operation("SNegate", Form.INTEGER_UNARY, (t, x) -> -x[0]),
          new Operation("glsl SAbs", Form.INTEGER_UNARY, (t, x) -> Math.abs(t.signed(x[0]))),
          new Operation("glsl SSign", Form.INTEGER_UNARY, (t, x) -> Long.signum(t.signed(x[0]))),
          binary("IAdd", (t, x) -> x[0] + x[1]),
          binary("ISub", (t, x) -> x[0] - x[1]),
          binary("IMul", (t, x) -> x[0] * x[1]),
          binary("BitwiseAnd", (t, x) -> x[0] & x[1]),
          binary("BitwiseOr", (t, x) -> x[0] | x[1]),
          binary("BitwiseXor", (t, x) -> x[0] ^ x[1]),
          binary("glsl UMin", (t, x) -> unsignedOrder(x) < 0 ? x[0] : x[1]),
          binary("glsl UMax", (t, x) -> unsignedOrder(x) > 0 ? x[0] : x[1]),
          binary("glsl SMin", (t, x) -> signedOrder(t, x) < 0 ? x[0] : x[1]),
          binary("glsl SMax", (t, x) -> signedOrder(t, x) > 0 ? x[0] : x[1]),
          new Operation("ShiftLeftLogical", Form.SHIFT, (t, x) -> x[0] << count(t, x)),
          new Operation("ShiftRightLogical", Form.SHIFT, (t, x) -> x[0] >>> count(t, x)),
          new Operation(
              "ShiftRightArithmetic", Form.SHIFT, (t, x) -> t.signed(x[0]) >> count(t, x)),
          new Operation(
              "UDiv", Form.UNSIGNED_DIVISION, (t, x) -> Long.divideUnsigned(x[0], divisor(x[1]))),
          new Operation(
              "UMod",
              Form.UNSIGNED_DIVISION,
              (t, x) -> Long.remainderUnsigned(x[0], divisor(x[1]))),
          new Operation("SDiv", Form.SIGNED_DIVISION, Operation::signedQuotient),
          new Operation(
              "IAddCarry",
              Form.EXTENDED,
              (t, x) -> bit(Long.compareUnsigned(x[0] + x[1] & t.mask(), x[0]) < 0)),
          new Operation("ISubBorrow", Form.EXTENDED, (t, x) -> bit(unsignedOrder(x) < 0)),
          new Operation(
              "UMulExtended", Form.EXTENDED, (t, x) -> high(t, unsigned(x[0]), unsigned(x[1]))),
          new Operation(
              "SMulExtended",
              Form.EXTENDED,
              (t, x) ->
                  high(t, BigInteger.valueOf(t.signed(x[0])), BigInteger.valueOf(t.signed(x[1])))),
          new Operation("BitCount", Form.DWORD_UNARY, (t, x) -> Long.bitCount(x[0])),
          new Operation("BitReverse", Form.DWORD_UNARY, (t, x) -> Integer.reverse((int) x[0])),
          new Operation(
              "glsl FindILsb", Form.DWORD_UNARY, (t, x) -> highestBit(Long.lowestOneBit(x[0]))),
          new Operation("glsl FindUMsb", Form.DWORD_UNARY, (t, x) -> highestBit(x[0])),
          new Operation(
              "glsl FindSMsb",
              Form.DWORD_UNARY,
              (t, x) -> highestBit(t.signed(x[0]) ^ t.signed(x[0]) >> -1)),
          new Operation(
              "BitFieldUExtract",
              Form.FIELD_EXTRACT,
              (t, x) -> (x[0] & field(x[1], x[2])) >>> x[1]),
          new Operation(
              "BitFieldSExtract",
              Form.FIELD_EXTRACT,
              (t, x) -> (x[0] & field(x[1], x[2])) << -(x[1] + x[2]) >> -x[2]),
          new Operation(
              "BitFieldInsert",
              Form.FIELD_INSERT,
              (t, x) -> x[0] & ~field(x[2], x[3]) | x[1] << x[2] & field(x[2], x[3])),
          new Operation("UConvert", Form.RESIZE, (t, x) -> x[0]),
          new Operation("SConvert", Form.RESIZE, (t, x) -> t.signed(x[0])),
          new Operation("Select", Form.SELECT, (t, x) -> x[0] != 0 ? x[1] : x[2]),
          compare("IEqual", (t, x) -> bit(x[0] == x[1])),
          compare("INotEqual", (t, x) -> bit(x[0] != x[1])),
          compare("ULessThan", (t, x) -> bit(unsignedOrder(x) < 0)),
          compare("UGreaterThanEqual", (t, x) -> bit(unsignedOrder(x) >= 0)),
          compare("SLessThan", (t, x) -> bit(signedOrder(t, x) < 0)),
          compare("SGreaterThanEqual", (t, x) -> bit(signedOrder(t, x) >= 0)),
          new Operation("LogicalNot", Form.BOOL_UNARY, (t, x) -> ~x[0]),
          new Operation("LogicalAnd", Form.BOOL_BINARY, (t, x) -> x[0] & x[1]),
          new Operation("LogicalOr", Form.BOOL_BINARY, (t, x) -> x[0] | x[1]),
          new Operation("LogicalNotEqual", Form.BOOL_BINARY, (t, x) -> x[0] ^ x[1]),
          new Operation("ConvertUToF", Form.TO_FLOAT, (t, x) -> bits(unsigned(x[0]).doubleValue())),
          new Operation("ConvertSToF", Form.TO_FLOAT, (t, x) -> bits((double) t.signed(x[0]))),
          new Operation("ConvertFToU", Form.FROM_FLOAT, (t, x) -> truncated(x[0], 0, 255)),
          new Operation("ConvertFToS", Form.FROM_FLOAT, (t, x) -> truncated(x[0], -128, 127)),
          new Operation("FConvert", Form.FLOAT_RESIZE, (t, x) -> x[0]),
          floatUnary("FNegate", a -> -a),
          floatUnary("glsl FAbs", Math::abs),
          floatUnary("glsl FSign", Math::signum),
          floatUnary("glsl Floor", Math::floor),
          floatUnary("glsl Ceil", Math::ceil),
          floatUnary("glsl Trunc", a -> a - a % 1),
          floatUnary("glsl RoundEven", Math::rint),
          floatUnary("glsl Fract", a -> a - Math.floor(a)),
          floatBinary("FAdd", Double::sum),
          floatBinary("FSub", (a, b) -> a - b),
          floatBinary("FMul", (a, b) -> a * b),
          floatBinary("glsl FMin", Math::min),
          floatBinary("glsl FMax", Math::max),
          floatBinary("glsl Step", (edge, a) -> a < edge ? 0 : 1),
          new Operation(
              "glsl Fma",
              Form.FLOAT_TERNARY,
              (t, x) -> bits(real(exact(t, bits(real(x[0]) * real(x[1])))) + real(x[2]))),
          new Operation("FOrdEqual", Form.FLOAT_COMPARE, (t, x) -> bit(real(x[0]) == real(x[1]))),
          new Operation(
              "FUnordNotEqual", Form.FLOAT_COMPARE, (t, x) -> bit(real(x[0]) != real(x[1]))),
          new Operation("FOrdLessThan", Form.FLOAT_COMPARE, (t, x) -> bit(real(x[0]) < real(x[1]))),
          new Operation(
              "FUnordGreaterThanEqual",
              Form.FLOAT_COMPARE,
              (t, x) -> bit(real(x[0]) >= real(x[1]))));

  private static final Map<String, Operation> BY_NAME =
      ALL.stream().collect(Collectors.toMap(Operation::name, each -> each));

  static Operation named(String name) {
    return Objects.requireNonNull(BY_NAME.get(name), name);
  }

  /** Returns a component of the result. Throws {@link Undefined}. */
  long apply(Type result, Type first, long[] operands) {
    long value = meaning.of(first, operands);
    return result.kind() == Type.Kind.FLOAT ? exact(result, value) : value & result.mask();
  }

  static long bits(double real) {
    return Double.doubleToLongBits(real);
  }

  static double real(long bits) {
    return Double.longBitsToDouble(bits);
  }

  private static long exact(Type type, long value) {
    double real = real(value);
    Undefined.unless(
        Math.abs(real) <= (type.bits() == Short.SIZE ? 128 : 1 << 16) && real * 8 % 1 == 0);
    return value;
  }

  private static Operation binary(String name, Meaning meaning) {
    return new Operation(name, Form.INTEGER_BINARY, meaning);
  }

  private static Operation compare(String name, Meaning meaning) {
    return new Operation(name, Form.INTEGER_COMPARE, meaning);
  }

  private static Operation floatUnary(String name, DoubleUnaryOperator function) {
    return new Operation(
        name, Form.FLOAT_UNARY, (t, x) -> bits(function.applyAsDouble(real(x[0]))));
  }

  private static Operation floatBinary(String name, DoubleBinaryOperator function) {
    return new Operation(
        name, Form.FLOAT_BINARY, (t, x) -> bits(function.applyAsDouble(real(x[0]), real(x[1]))));
  }

  private static long bit(boolean holds) {
    return holds ? 1 : 0;
  }

  private static int unsignedOrder(long[] x) {
    return Long.compareUnsigned(x[0], x[1]);
  }

  private static int signedOrder(Type type, long[] x) {
    return Long.compare(type.signed(x[0]), type.signed(x[1]));
  }

  private static long count(Type type, long[] x) {
    Undefined.unless(x[1] >= 0 && x[1] < type.bits());
    return x[1];
  }

  private static long divisor(long value) {
    Undefined.unless(value != 0);
    return value;
  }

  private static long signedQuotient(Type type, long[] x) {
    Undefined.unless(x[1] != type.mask());
    return type.signed(x[0]) / divisor(type.signed(x[1]));
  }

  private static BigInteger unsigned(long value) {
    return BigInteger.valueOf(value).add(BigInteger.valueOf(value >>> -1).shiftLeft(Long.SIZE));
  }

  private static long high(Type type, BigInteger first, BigInteger second) {
    return first.multiply(second).shiftRight(type.bits()).longValue();
  }

  private static long highestBit(long value) {
    return Long.SIZE - 1 - Long.numberOfLeadingZeros(value);
  }

  private static long field(long offset, long count) {
    Undefined.unless(offset + count <= Integer.SIZE);
    return (1L << count) - 1 << offset;
  }

  private static long truncated(long value, int least, int greatest) {
    Undefined.unless(real(value) >= least && real(value) <= greatest);
    return (long) real(value);
  }
}
