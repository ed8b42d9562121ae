package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.HostFloat;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The change {@code native-floats}: the host's own instructions, as a shipping emulator uses them.
 * They ignore the guest's mode, and their NaNs, denormals and last bits are the driver's. Halves
 * are computed as f32.
 */
record NativeFloats(Builder ir, FloatFormat format, List<Wide> sources) {
  static final String CHANGE = "native-floats";

  private static final Map<String, Function<NativeFloats, Wide>> ANY_FORMAT =
      Map.ofEntries(
          direct("add", HostFloat.ADD),
          direct("sub", HostFloat.SUB),
          direct("mul", HostFloat.MUL),
          direct("fma", HostFloat.FMA),
          direct("min", HostFloat.MIN),
          direct("max", HostFloat.MAX),
          direct("rndne", HostFloat.ROUND_EVEN),
          direct("trunc", HostFloat.TRUNC),
          direct("floor", HostFloat.FLOOR),
          direct("ceil", HostFloat.CEIL),
          direct("fract", HostFloat.FRACT),
          number("subrev", in -> in.host(HostFloat.SUB, in.source(1), in.source(0))),
          number("mad", in -> in.chain(HostFloat.MUL, HostFloat.ADD)),
          number("min3", in -> in.chain(HostFloat.MIN, HostFloat.MIN)),
          number("max3", in -> in.chain(HostFloat.MAX, HostFloat.MAX)));

  /** By the name of a condition; its opposite's has an n in front. */
  private static final Map<String, Function<NativeFloats, Node>> CONDITIONS =
      Map.of(
          "lt", in -> in.compare(HostFloat.LESS, 0, 1),
          "gt", in -> in.compare(HostFloat.LESS, 1, 0),
          "le", in -> in.compare(HostFloat.AT_MOST, 0, 1),
          "ge", in -> in.compare(HostFloat.AT_MOST, 1, 0),
          "eq", in -> in.compare(HostFloat.EQUAL, 0, 1),
          "lg", in -> in.compare(HostFloat.NOT_EQUAL, 0, 1));

  private static final Map<String, Function<NativeFloats, Wide>> NOT_F64 =
      Map.ofEntries(
          number("rcp", NativeFloats::reciprocal),
          number("sqrt", in -> in.ofPositive(HostFloat.SQRT, 0)),
          number("rsq", in -> in.ofPositive(HostFloat.INVERSE_SQRT, Float.POSITIVE_INFINITY)),
          number("log", in -> in.ofPositive(HostFloat.LOG2, Float.NEGATIVE_INFINITY)),
          direct("exp", HostFloat.EXP2),
          number("sin", in -> in.ofTurns(HostFloat.SIN)),
          number("cos", in -> in.ofTurns(HostFloat.COS)),
          number("from_signed", NativeFloats::fromSigned),
          number("from_unsigned", in -> in.host(HostFloat.FROM_UNSIGNED, in.dword())),
          Map.entry("cvt_f16", in -> in.bits(FloatFormat.F16, in.source(0))),
          Map.entry("cvt_f32", in -> in.bits(FloatFormat.F32, in.source(0))));

  /** Returns the host's form of an operation, if it has one on this device. */
  static Optional<Function<NativeFloats, Wide>> formOf(Operation operation, DeviceProfile device) {
    boolean isDouble = operation.format() == FloatFormat.F64;
    if (isDouble && !device.has(DeviceProfile.Feature.FLOAT64)) {
      return Optional.empty();
    }
    String name = operation.name();
    return Optional.ofNullable(ANY_FORMAT.get(name))
        .or(() -> Optional.ofNullable(isDouble ? null : NOT_F64.get(name)))
        .or(() -> condition(name));
  }

  private static Optional<Function<NativeFloats, Wide>> condition(String name) {
    boolean opposite = name.startsWith("cmp_n");
    return Optional.ofNullable(CONDITIONS.get(name.replaceFirst("^cmp_n?", "")))
        .map(test -> in -> Wide.of(in.ir, opposite ? in.ir.not(test.apply(in)) : test.apply(in)));
  }

  private static Map.Entry<String, Function<NativeFloats, Wide>> direct(
      String name, HostFloat operation) {
    return number(
        name,
        in ->
            in.host(
                operation,
                IntStream.range(0, in.sources.size()).mapToObj(in::source).toArray(Node[]::new)));
  }

  private static Map.Entry<String, Function<NativeFloats, Wide>> number(
      String name, Function<NativeFloats, Node> value) {
    return Map.entry(name, in -> in.bits(in.format, value.apply(in)));
  }

  private Node chain(HostFloat first, HostFloat second) {
    return host(second, host(first, source(0), source(1)), source(2));
  }

  private Node compare(HostFloat operation, int left, int right) {
    return ir.host(operation, Type.BOOL, source(left), source(right));
  }

  private Node fromSigned() {
    return host(
        HostFloat.FROM_SIGNED, format == FloatFormat.F16 ? ir.extractS(dword(), 0, 16) : dword());
  }

  private Node ofTurns(HostFloat function) {
    Node turn = constant((float) (2 * Math.PI));
    return host(function, host(HostFloat.MUL, host(HostFloat.FRACT, source(0)), turn));
  }

  /** Divides, but never by zero, for which SPIR-V defines no result. */
  private Node reciprocal() {
    Node value = source(0);
    Node isZero = ir.host(HostFloat.EQUAL, Type.BOOL, value, constant(0));
    Node sign = ir.and(ir.asBits(value), Integer.MIN_VALUE);
    Node infinity = ir.asFloat(ir.or(sign, (int) FloatFormat.F32.infinity()));
    return ir.select(
        isZero, infinity, host(HostFloat.DIV, constant(1), ir.select(isZero, constant(1), value)));
  }

  /** Applies a function, but only to positive numbers: SPIR-V defines no result for the rest. */
  private Node ofPositive(HostFloat function, float atZero) {
    Node value = source(0);
    Node isPositive = ir.host(HostFloat.LESS, Type.BOOL, constant(0), value);
    Node isZero = ir.host(HostFloat.EQUAL, Type.BOOL, value, constant(0));
    Node nan = ir.asFloat(ir.constant((int) FloatFormat.F32.defaultNan()));
    return ir.select(
        isPositive,
        host(function, ir.select(isPositive, value, constant(1))),
        ir.select(isZero, constant(atZero), nan));
  }

  private Node host(HostFloat operation, Node... inputs) {
    return ir.host(operation, format == FloatFormat.F64 ? Type.F64 : Type.F32, inputs);
  }

  private Node constant(float value) {
    return ir.asFloat(ir.constant(Float.floatToIntBits(value)));
  }

  private Node dword() {
    return sources.get(0).low();
  }

  private Node source(int index) {
    Wide bits = sources.get(index);
    return switch (format) {
      case F16 -> host(HostFloat.UNPACK_HALF, bits.low());
      case F32 -> ir.asFloat(bits.low());
      case F64 -> host(HostFloat.PACK_DOUBLE, bits.low(), bits.high());
    };
  }

  private Wide bits(FloatFormat target, Node value) {
    return switch (target) {
      case F16 -> Wide.of(ir, ir.host(HostFloat.PACK_HALVES, Type.U32, value, constant(0)));
      case F32 -> Wide.of(ir, ir.asBits(value));
      case F64 ->
          Wide.of(
              ir,
              ir.host(HostFloat.DOUBLE_LOW, Type.U32, value),
              ir.host(HostFloat.DOUBLE_HIGH, Type.U32, value));
    };
  }
}
