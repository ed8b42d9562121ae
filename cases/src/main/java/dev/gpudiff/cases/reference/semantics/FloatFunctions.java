package dev.gpudiff.cases.reference.semantics;

import static dev.gpudiff.cases.reference.floats.FloatFormat.F16;
import static dev.gpudiff.cases.reference.floats.FloatFormat.F32;
import static dev.gpudiff.cases.reference.floats.FloatFormat.F64;

import dev.gpudiff.cases.reference.floats.Approximation;
import dev.gpudiff.cases.reference.floats.Arithmetic;
import dev.gpudiff.cases.reference.floats.Conversion;
import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.floats.FloatUnit;
import dev.gpudiff.cases.reference.floats.Rounding;
import dev.gpudiff.cases.reference.floats.TwoOverPi;
import java.util.Locale;

/** Roundings, a float's parts, the approximations, and cube map coordinates. */
final class FloatFunctions extends Family {
  private static final int X_FACES = 0;
  private static final int Y_FACES = 2;
  private static final int Z_FACES = 4;

  FloatFunctions() {
    for (FloatFormat format : FloatFormat.values()) {
      String suffix = "_f" + format.width();
      whole("v_trunc" + suffix, format, Rounding.TOWARD_ZERO);
      whole("v_floor" + suffix, format, Rounding.DOWN);
      whole("v_ceil" + suffix, format, Rounding.UP);
      whole("v_rndne" + suffix, format, Rounding.NEAREST_EVEN);
      define("v_fract" + suffix, (core, a, b, c) -> Conversion.fract(core.unit(format), a));
      define("v_frexp_mant" + suffix, (core, a, b, c) -> Conversion.mantissa(core.unit(format), a));
      define(
          (format == F16 ? "v_frexp_exp_i16" : "v_frexp_exp_i32") + suffix,
          (core, a, b, c) -> Conversion.exponent(core.unit(format), a));
      for (Approximation function : Approximation.values()) {
        if (format != F64 || function.isAlgebraic()) {
          approximate("v_" + function.name().toLowerCase(Locale.ROOT) + suffix, format, function);
        }
      }
    }
    alias("v_rcp_f32", "v_rcp_iflag_f32");
    define("v_trig_preop_f64", (core, a, b, c) -> TwoOverPi.segment(core.unit(F64), a, (int) b));
    defineCube();
  }

  private void whole(String mnemonic, FloatFormat format, Rounding rounding) {
    define(mnemonic, (core, a, b, c) -> Conversion.whole(core.unit(format), a, rounding));
  }

  private void approximate(String mnemonic, FloatFormat format, Approximation function) {
    boolean flushes = format == F32 && function != Approximation.SIN;
    Rule rule =
        define(
                mnemonic,
                (core, a, b, c) -> {
                  Mode mode = core.mode();
                  Rounding side = core.bracket(a);
                  return function.farthest(
                      flushes ? mode.flushing32(side) : mode.unit(format, side), a);
                })
            .approximates(function);
    if (flushes) {
      rule.with(Rule.Property.ALWAYS_SCALES);
    }
  }

  private void defineCube() {
    cube("v_cubeid_f32", (core, x, y, z) -> core.unit(F32).round(face(core, x, y, z)));
    cube(
        "v_cubesc_f32",
        (core, x, y, z) ->
            coordinate(
                core,
                switch (face(core, x, y, z)) {
                  case X_FACES -> F32.negate(z);
                  case X_FACES + 1 -> z;
                  case Z_FACES + 1 -> F32.negate(x);
                  default -> x;
                }));
    cube(
        "v_cubetc_f32",
        (core, x, y, z) ->
            coordinate(
                core,
                switch (face(core, x, y, z)) {
                  case Y_FACES -> z;
                  case Y_FACES + 1 -> F32.negate(z);
                  default -> F32.negate(y);
                }));
    cube(
        "v_cubema_f32",
        (core, x, y, z) -> {
          int face = face(core, x, y, z);
          long major = face >= Z_FACES ? z : face >= Y_FACES ? y : x;
          return Arithmetic.fma(core.mode().flushing32(), major, F32.powerOfTwo(1), 0);
        });
  }

  private void cube(String mnemonic, Operation operation) {
    define(mnemonic, operation).with(Rule.Property.ALWAYS_SCALES);
  }

  private static long coordinate(Core core, long value) {
    FloatUnit unit = core.unit(F32);
    return F32.isNan(value)
        ? unit.propagate(value)
        : core.either(Dispute.CUBE_DENORMALS, value, unit.input(value));
  }

  /** Returns the face that a direction points at; odd faces are the negative ones. */
  private static int face(Core core, long xBits, long yBits, long zBits) {
    FloatUnit unit = core.mode().flushing32();
    double x = unit.number(xBits);
    double y = unit.number(yBits);
    double z = unit.number(zBits);
    if (Math.abs(z) >= Math.abs(x) && Math.abs(z) >= Math.abs(y)) {
      return Z_FACES + (z < 0 ? 1 : 0);
    }
    return Math.abs(y) >= Math.abs(x) ? Y_FACES + (y < 0 ? 1 : 0) : X_FACES + (x < 0 ? 1 : 0);
  }
}
