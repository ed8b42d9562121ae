package dev.gpudiff.recompiler.translate.floats;

import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F16;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F32;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F64;

import dev.gpudiff.recompiler.ir.Node;
import java.util.List;
import java.util.function.BiFunction;

/** Rounding, scaling, the approximations and the cube map opcodes. */
final class FunctionOpcodes {
  private FunctionOpcodes() {}

  static void addTo(FloatTable table) {
    for (FloatFormat format : FloatFormat.values()) {
      whole(table, "rndne", format, Rounding.NEAREST_EVEN);
      whole(table, "ceil", format, Rounding.UP);
      whole(table, "floor", format, Rounding.DOWN);
      whole(table, "trunc", format, Rounding.TO_ZERO);
      table.real("fract", format, FunctionOpcodes::fract);
      table.real("ldexp", format, FunctionOpcodes::ldexp);
      table.real("frexp_mant", format, in -> Parts.mantissa(in.mode(), in.real(0)));
      table.formula(
          format == F16 ? "frexp_exp_i16" : "frexp_exp_i32",
          format,
          in -> Wide.of(in.ir(), Parts.exponent(in.real(0))));
      table.alias(flushingF32("rcp", format, Roots::reciprocal), "rcp");
      table.alias(flushingF32("sqrt", format, Roots::squareRoot), "sqrt");
      table.alias(flushingF32("rsq", format, Roots::reciprocalRoot), "rsq");
    }
    for (FloatFormat format : List.of(F16, F32)) {
      table.alias(flushingF32("exp", format, Transcendentals::exp), "exp");
      table.alias(flushingF32("log", format, Transcendentals::log), "log");
      table.real("sin", format, in -> Transcendentals.sin(in.mode(), in.real(0)));
      table.real("cos", format, in -> Transcendentals.cos(in.mode(), in.real(0)));
    }
    table.alias(flushingF32("rcp", F32, Roots::reciprocal), "rcp_iflag");
    table.real("trig_preop", F64, in -> TwoOverPi.segment(in.mode(), in.raw(0), in.dword(1)));
    table.real("cubeid", F32, in -> face(in).id());
    table.real("cubesc", F32, in -> in.mode().result(face(in).s()));
    table.real("cubetc", F32, in -> in.mode().result(face(in).t()));
    table.real("cubema", F32, in -> Parts.ldexp(in.mode(), face(in).major(), in.ir().constant(1)));
  }

  private static void whole(FloatTable table, String name, FloatFormat format, Rounding direction) {
    table.real(name, format, in -> Parts.whole(in.mode().rounding(direction), in.real(0)));
  }

  /** Returns an approximation whose f32 form flushes whatever the mode. */
  private static Operation flushingF32(
      String name, FloatFormat format, BiFunction<Mode, Real, Real> function) {
    return new Operation(
        name,
        format,
        in -> {
          Mode mode = format == F32 ? in.mode().flushing() : in.mode();
          return function.apply(mode, mode.source(in.raw(0))).bits();
        });
  }

  private static Real fract(Sources in) {
    Real value = in.real(0);
    return Parts.belowOne(in.add(in.mode(), value, Parts.floor(in.mode(), value).negated()));
  }

  private static Real ldexp(Sources in) {
    Node exponent = in.format() == F16 ? in.ir().extractS(in.dword(1), 0, 16) : in.dword(1);
    return Parts.ldexp(in.mode(), in.real(0), exponent);
  }

  private static CubeFace face(Sources in) {
    return new CubeFace(in.real(0), in.real(1), in.real(2));
  }
}
