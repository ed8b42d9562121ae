package dev.gpudiff.recompiler.translate.floats;

import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F16;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F32;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F64;

import dev.gpudiff.recompiler.ir.Builder;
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
      approximate(table, "rcp", approximation("rcp", format, Roots::reciprocal));
      approximate(table, "sqrt", approximation("sqrt", format, Roots::squareRoot));
      approximate(table, "rsq", approximation("rsq", format, Roots::reciprocalRoot));
    }
    for (FloatFormat format : List.of(F16, F32)) {
      approximate(table, "exp", approximation("exp", format, Transcendentals::exp));
      approximate(table, "log", approximation("log", format, Transcendentals::log));
      table.real("sin", format, in -> Transcendentals.sin(in.mode(), in.real(0)));
      approximate(table, "cos", approximation("cos", format, Transcendentals::cos));
    }
    approximate(table, "rcp_iflag", approximation("rcp", F32, Roots::reciprocal));
    table.real("trig_preop", F64, in -> TwoOverPi.segment(in.mode(), in.raw(0), in.dword(1)));
    cube(table, "cubeid", (mode, face) -> face.id());
    cube(table, "cubesc", (mode, face) -> mode.passed(face.s()));
    cube(table, "cubetc", (mode, face) -> mode.passed(face.t()));
    cube(table, "cubema", FunctionOpcodes::twiceTheMajor);
  }

  private static void approximate(FloatTable table, String name, Operation operation) {
    table.inUnit(
        operation.format() == F32 ? Modifiers.Unit.APPROXIMATION : Modifiers.Unit.ARITHMETIC,
        name,
        operation);
  }

  private static void cube(FloatTable table, String name, BiFunction<Mode, CubeFace, Real> part) {
    Formula formula =
        in -> {
          CubeFace face = new CubeFace(in.raw(0), in.raw(1), in.raw(2));
          return part.apply(in.mode().flushing(), face).bits();
        };
    table.inUnit(Modifiers.Unit.CUBE, name, new Operation(name, F32, formula));
  }

  /** A zero comes out as if +0 had been added to it. */
  private static Real twiceTheMajor(Mode mode, CubeFace face) {
    Builder ir = mode.ir();
    Real major = face.major();
    return Parts.ldexp(mode, major, ir.constant(1))
        .unless(ir.and(major.isZero(), ir.not(mode.rounds(Rounding.DOWN))), 0);
  }

  private static void whole(FloatTable table, String name, FloatFormat format, Rounding direction) {
    table.real(name, format, in -> Parts.whole(in.mode().rounding(direction), in.real(0)));
  }

  /** Returns an approximation whose f32 form flushes whatever the mode. */
  private static Operation approximation(
      String name, FloatFormat format, BiFunction<Mode, Real, Real> function) {
    return new Operation(
        name,
        format,
        in -> {
          Mode mode = format == F32 ? in.mode().flushing() : in.mode();
          Real result = function.apply(mode.overflowing(), mode.source(in.raw(0)));
          Node overflows = in.ir().and(in.raw(0).isFinite(), result.isInfinite());
          return result
              .bits()
              .unless(in.ir().and(mode.saturates(), overflows), result.bits().plus(-1));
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
}
