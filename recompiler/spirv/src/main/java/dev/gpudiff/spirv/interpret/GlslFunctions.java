package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import org.lwjgl.util.spvc.Spv;

/** The extended instructions of GLSL.std.450. */
final class GlslFunctions {
  /** In the order of their numbers, from 1. */
  private static final List<String> NAMES =
      List.of(
          """
          Round RoundEven Trunc FAbs SAbs FSign SSign Floor Ceil Fract Radians Degrees Sin Cos Tan \
          Asin Acos Atan Sinh Cosh Tanh Asinh Acosh Atanh Atan2 Pow Exp Log Exp2 Log2 Sqrt \
          InverseSqrt Determinant MatrixInverse Modf ModfStruct FMin UMin SMin FMax UMax SMax \
          FClamp UClamp SClamp FMix IMix Step SmoothStep Fma Frexp FrexpStruct Ldexp PackSnorm4x8 \
          PackUnorm4x8 PackSnorm2x16 PackUnorm2x16 PackHalf2x16 PackDouble2x32 UnpackSnorm2x16 \
          UnpackUnorm2x16 UnpackHalf2x16 UnpackSnorm4x8 UnpackUnorm4x8 UnpackDouble2x32 Length \
          Distance Cross Normalize FaceForward Reflect Refract FindILsb FindSMsb FindUMsb \
          InterpolateAtCentroid InterpolateAtSample InterpolateAtOffset NMin NMax NClamp"""
              .split(" "));

  private static final double LN_2 = StrictMath.log(2);

  private final Code code;
  private final Pointers pointers;
  private final Statement call;
  private final String name;
  private final Type type;
  private final Value first;
  private final Floats floats;
  private final Algebra algebra;

  GlslFunctions(Code code, Pointers pointers, Statement call) {
    if (!code.module.isGlsl(call, call.operand(1))) {
      throw new NotInterpreted(code.module.definition(call.operand(0)).text(0));
    }
    this.code = code;
    this.pointers = pointers;
    this.call = call;
    name = NAMES.get(call.operand(1) - 1);
    type = code.type(call.type());
    first = argument(0);
    floats = new Floats(code.machine, first.type().width());
    algebra = new Algebra(code);
  }

  Value translate() {
    Type in = first.type();
    return switch (name) {
      case "SAbs" -> code.map(type, first, x -> Math.abs(in.signed(x)));
      case "SSign" -> code.map(type, first, x -> Long.signum(in.signed(x)));
      case "FindILsb" -> code.map(type, first, x -> x == 0 ? -1 : Long.numberOfTrailingZeros(x));
      case "FindUMsb" -> code.map(type, first, GlslFunctions::highestBit);
      case "FindSMsb" -> code.map(type, first, x -> highestBit(in.signed(x) ^ in.signed(x) >> -1));
      case "FMin", "UMin", "SMin", "NMin", "FMax", "UMax", "SMax", "NMax" ->
          code.map(type, first, argument(1), extreme(code.machine, name, in));
      case "FClamp", "UClamp", "SClamp", "NClamp" -> clamp();
      case "Atan2" ->
          binary((y, x) -> x == 0 && y == 0 ? floats.garbage() : StrictMath.atan2(y, x));
      case "Pow" ->
          binary((x, y) -> x < 0 || x == 0 && y <= 0 ? floats.garbage() : StrictMath.pow(x, y));
      case "Step" -> binary((edge, x) -> x < edge ? 0 : 1);
      case "Fma" -> algebra.apply(Spv.SpvOpFAdd, times(first, argument(1)), argument(2));
      case "FMix" ->
          algebra.apply(Spv.SpvOpFAdd, first, times(minus(argument(1), first), argument(2)));
      case "SmoothStep" -> smoothStep();
      case "Ldexp" ->
          code.map(
              type,
              first,
              argument(1),
              (x, y) -> floats.bits(Math.scalb(floats.value(x), (int) y)));
      case "Modf", "ModfStruct", "Frexp", "FrexpStruct" -> split();
      case "Determinant" -> algebra.determinant(first);
      case "MatrixInverse" -> algebra.inverse(first);
      case "Length" -> algebra.length(first);
      case "Distance" -> algebra.length(minus(first, argument(1)));
      case "Cross" -> algebra.cross(first, argument(1));
      case "Normalize" -> algebra.apply(Spv.SpvOpFDiv, first, algebra.length(first));
      case "FaceForward" ->
          code.map(
              type,
              first,
              algebra.dot(argument(1), argument(2)),
              floats.of((x, dot) -> dot < 0 ? x : -x));
      case "Reflect" ->
          minus(first, times(unary(argument(1), x -> 2 * x), algebra.dot(first, argument(1))));
      case "PackDouble2x32", "UnpackDouble2x32" -> new Composites(code).bitcast(type, first);
      default ->
          name.startsWith("Pack")
              ? pack()
              : name.startsWith("Unpack") ? unpack() : unary(first, function());
    };
  }

  private DoubleUnaryOperator function() {
    return switch (name) {
      case "Round" -> x -> code.machine.isContrary() ? Math.floor(x + 0.5) : Math.rint(x);
      case "RoundEven" -> Math::rint;
      case "Trunc" -> GlslFunctions::truncated;
      case "FAbs" -> Math::abs;
      case "FSign" -> Math::signum;
      case "Floor" -> Math::floor;
      case "Ceil" -> Math::ceil;
      case "Fract" -> x -> x - Math.floor(x);
      case "Radians" -> StrictMath::toRadians;
      case "Degrees" -> StrictMath::toDegrees;
      case "Sin" -> StrictMath::sin;
      case "Cos" -> StrictMath::cos;
      case "Tan" -> StrictMath::tan;
      case "Asin" -> StrictMath::asin;
      case "Acos" -> StrictMath::acos;
      case "Atan" -> StrictMath::atan;
      case "Sinh" -> StrictMath::sinh;
      case "Cosh" -> StrictMath::cosh;
      case "Tanh" -> StrictMath::tanh;
      case "Asinh" -> x -> StrictMath.log(x + Math.sqrt(x * x + 1));
      case "Acosh" -> x -> StrictMath.log(x + Math.sqrt(x * x - 1));
      case "Atanh" -> x -> StrictMath.log((1 + x) / (1 - x)) / 2;
      case "Exp" -> StrictMath::exp;
      case "Log" -> StrictMath::log;
      case "Exp2" -> x -> StrictMath.pow(2, x);
      case "Log2" -> x -> StrictMath.log(x) / LN_2;
      case "Sqrt" -> Math::sqrt;
      case "InverseSqrt" -> x -> 1 / Math.sqrt(x);
      default -> throw new NotInterpreted("GLSL's " + name);
    };
  }

  /** Returns a minimum or a maximum by its name, such as {@code UMin}. */
  static LongBinaryOperator extreme(Machine machine, String name, Type type) {
    int sign = name.endsWith("Min") ? 1 : -1;
    Floats floats = new Floats(machine, type.width());
    DoubleBinaryOperator pick = (x, y) -> sign * y < sign * x || Double.isNaN(x) ? y : x;
    return switch (name.charAt(0)) {
      case 'U' -> (x, y) -> sign * Long.compareUnsigned(y, x) < 0 ? y : x;
      case 'S' -> (x, y) -> sign * Long.compare(type.signed(y), type.signed(x)) < 0 ? y : x;
      case 'N' -> floats.of(pick);
      default ->
          floats.of(
              (x, y) ->
                  machine.isContrary() && (Double.isNaN(x) || Double.isNaN(y))
                      ? Double.NaN
                      : pick.applyAsDouble(x, y));
    };
  }

  /** Bounds in the wrong order are undefined, so either may win. */
  private Value clamp() {
    LongBinaryOperator min = extreme(code.machine, name.charAt(0) + "Min", type);
    LongBinaryOperator max = extreme(code.machine, name.charAt(0) + "Max", type);
    return code.map(
        type,
        first,
        argument(1),
        argument(2),
        (x, least, most) ->
            code.machine.isContrary()
                ? max.applyAsLong(min.applyAsLong(x, most), least)
                : min.applyAsLong(max.applyAsLong(x, least), most));
  }

  private Value smoothStep() {
    return code.map(
        type,
        minus(argument(2), first),
        minus(argument(1), first),
        floats.of(
            (way, span) -> {
              double share = Math.max(0, Math.min(1, way / span));
              return span > 0 ? share * share * (3 - 2 * share) : floats.garbage();
            }));
  }

  private Value split() {
    boolean isStruct = name.endsWith("Struct");
    Type other = isStruct ? type.member(1) : argument(1).type().member(0);
    boolean isModf = name.startsWith("Modf");
    Value rest = unary(first, x -> isModf ? x - truncated(x) : Math.scalb(x, -exponent(x)));
    Value part =
        isModf
            ? unary(first, GlslFunctions::truncated)
            : code.map(other, first, x -> exponent(floats.value(x)));
    if (isStruct) {
      return Code.join(type, List.of(rest, part));
    }
    pointers.store(call.operand(3), part);
    return rest;
  }

  private Value pack() {
    Type field = field(first.size());
    Floats half = new Floats(code.machine, Short.SIZE);
    double least = name.contains("Snorm") ? -1 : 0;
    Value fields =
        code.map(
            field,
            first,
            x ->
                name.contains("Half")
                    ? half.bits(floats.value(x))
                    : Math.round(Math.max(least, Math.min(1, floats.value(x))) * scale(field)));
    return new Composites(code).bitcast(type, fields);
  }

  private Value unpack() {
    Type field = field(type.scalars());
    Floats half = new Floats(code.machine, Short.SIZE);
    boolean isHalf = name.contains("Half");
    boolean signed = name.contains("Snorm");
    double scale = scale(field);
    return code.map(
        type,
        new Composites(code).bitcast(field, first),
        x ->
            floats.bits(
                isHalf ? half.value(x) : Math.max(-1, (signed ? field.signed(x) : x) / scale)));
  }

  /** Returns the type of a dword's equal parts. */
  private Type field(int count) {
    Type one = new Type(call, 1, Integer.SIZE / count, List.of(), 0);
    return new Type(call, count, one.width(), List.of(one), count);
  }

  private double scale(Type field) {
    return (double) (field.mask() >> (name.contains("Snorm") ? 1 : 0));
  }

  private static int exponent(double value) {
    return value == 0 ? 0 : Math.getExponent(value) + 1;
  }

  private static double truncated(double value) {
    return value < 0 ? Math.ceil(value) : Math.floor(value);
  }

  private static long highestBit(long bits) {
    return Long.SIZE - 1L - Long.numberOfLeadingZeros(bits);
  }

  private Value argument(int index) {
    return code.operand(call, index + 2);
  }

  private Value unary(Value in, DoubleUnaryOperator function) {
    return code.map(in.type(), in, floats.of(function));
  }

  private Value binary(DoubleBinaryOperator function) {
    return code.map(type, first, argument(1), floats.of(function));
  }

  private Value times(Value left, Value right) {
    return algebra.apply(Spv.SpvOpFMul, left, right);
  }

  private Value minus(Value left, Value right) {
    return algebra.apply(Spv.SpvOpFSub, left, right);
  }
}
