package dev.gpudiff.cases.reference.semantics;

import static dev.gpudiff.cases.reference.floats.FloatFormat.F16;
import static dev.gpudiff.cases.reference.floats.FloatFormat.F32;
import static dev.gpudiff.cases.reference.floats.FloatFormat.F64;
import static dev.gpudiff.cases.reference.semantics.IntegerType.I16;
import static dev.gpudiff.cases.reference.semantics.IntegerType.I32;
import static dev.gpudiff.cases.reference.semantics.IntegerType.U16;
import static dev.gpudiff.cases.reference.semantics.IntegerType.U32;

import dev.gpudiff.cases.reference.floats.Conversion;
import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.floats.FloatUnit;
import dev.gpudiff.cases.reference.floats.Rounding;
import dev.gpudiff.cases.reference.state.Bits;
import java.util.List;

/** Conversions to, from and between floats. */
final class FloatConversions extends Family {
  FloatConversions() {
    for (FloatFormat format : FloatFormat.values()) {
      for (IntegerType type : format == F16 ? List.of(I16, U16) : List.of(I32, U32)) {
        defineIntegers(format, type);
      }
    }
    define(
        "v_cvt_f32_f16",
        (core, a, b, c) -> {
          long single = Conversion.resize(core.unit(F16), core.unit(F32), a);
          return F32.isNan(single)
              ? core.either(Dispute.WIDENED_HALF_NAN, F32.quiet(single), single)
              : single;
        });
    resize(F32, F16);
    resize(F32, F64);
    resize(F64, F32);
    define("v_cvt_flr_i32_f32", (core, a, b, c) -> floor(a, core.unit(F32).number(a)));
    define(
        "v_cvt_rpi_i32_f32",
        (core, a, b, c) -> {
          double sum = core.unit(F32).number(a) + 0.5;
          return core.either(Dispute.HALF_UP_SUM, floor(a, sum), floor(a, (float) sum));
        });
    define("v_cvt_off_f32_i4", (core, a, b, c) -> core.unit(F32).round(Bits.signed(a, 4) / 16.0));
    for (int index = 0; index < Integer.BYTES; index++) {
      int shift = Byte.SIZE * index;
      define("v_cvt_f32_ubyte" + index, (core, a, b, c) -> core.unit(F32).round(a >>> shift & 0xff))
          .spreads(Spread.MONOTONE);
    }
    define("v_cvt_pk_u8_f32", FloatConversions::insertByte)
        .spreads(Spread.BITWISE.steeredBy(-1, 3, 0));
    definePairs();
  }

  private void defineIntegers(FloatFormat format, IntegerType type) {
    String name = "f" + format.width();
    define("v_cvt_" + name + "_" + type, (core, a, b, c) -> core.unit(format).round(type.of(a)));
    define(
        "v_cvt_" + type + "_" + name,
        (core, a, b, c) -> type.saturate((long) core.unit(format).number(a)));
  }

  private void definePairs() {
    pair(
            "v_cvt_pkrtz_f16_f32",
            (core, a, b, c) ->
                Conversion.resize(core.unit(F32), core.mode().unit(F16, Rounding.TOWARD_ZERO), a))
        .with(Rule.Property.IGNORES_CLAMP);
    pair(
        "v_pack_b32_f16",
        (core, a, b, c) ->
            F16.isNan(a)
                ? core.unit(F16).propagate(a)
                : core.either(Dispute.PACK_DENORMALS, core.unit(F16).input(a), a));
    for (IntegerType type : List.of(I16, U16)) {
      define("v_cvt_norm_" + type + "_f16", norm(F16, type));
      pair("v_cvt_pknorm_" + type + "_f16", norm(F16, type));
      pair("v_cvt_pknorm_" + type + "_f32", norm(F32, type));
    }
  }

  /** Defines an opcode that converts each of its two sources to a half of the result. */
  private Rule pair(String mnemonic, Operation half) {
    return define(
            mnemonic,
            (core, a, b, c) ->
                VectorArithmetic.pack(half.apply(core, a, 0, 0), half.apply(core, b, 0, 0)))
        .spreads(Spread.HALVES);
  }

  private void resize(FloatFormat from, FloatFormat to) {
    define(
        "v_cvt_f" + to.width() + "_f" + from.width(),
        (core, a, b, c) -> Conversion.resize(core.unit(from), core.unit(to), a));
  }

  /** Rounds down and saturates. If the source is a NaN, it saturates by its sign. */
  private static long floor(long source, double value) {
    if (F32.isNan(source)) {
      return F32.isNegative(source) ? I32.least() : I32.most();
    }
    return I32.saturate((long) Math.floor(value));
  }

  private static Operation norm(FloatFormat format, IntegerType type) {
    long least = type.least() < 0 ? -type.most() : 0;
    return (core, a, b, c) -> Conversion.toNorm(core.unit(format).number(a), least, type.most());
  }

  private static long insertByte(Core core, long value, long place, long word) {
    FloatUnit unit = core.unit(F32);
    long shift = Byte.SIZE * (place & 3);
    double whole = Conversion.whole(unit.number(value), unit.rounding());
    return (word & ~(0xffL << shift)) | Conversion.toInteger(whole, 0, 0xff) << shift;
  }
}
