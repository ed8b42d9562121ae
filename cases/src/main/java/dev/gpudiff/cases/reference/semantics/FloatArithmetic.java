package dev.gpudiff.cases.reference.semantics;

import static dev.gpudiff.cases.reference.floats.FloatFormat.F16;
import static dev.gpudiff.cases.reference.floats.FloatFormat.F32;
import static dev.gpudiff.cases.reference.floats.FloatFormat.F64;

import dev.gpudiff.cases.reference.floats.Arithmetic;
import dev.gpudiff.cases.reference.floats.Division;
import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.floats.FloatUnit;
import dev.gpudiff.cases.reference.floats.Selection;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.isa.Operand;
import java.util.List;

/** Float sums, products, extremes and the steps of division. */
final class FloatArithmetic extends Family {
  private static final long LOWEST_SINGLE = 0xff7f_ffffL;

  FloatArithmetic() {
    for (FloatFormat format : FloatFormat.values()) {
      defineForEveryWidth(format, "_f" + format.width());
    }
    for (FloatFormat format : List.of(F16, F32)) {
      defineForNarrowWidths(format, "_f" + format.width());
    }
    for (FloatFormat format : List.of(F32, F64)) {
      defineDivision(format, "_f" + format.width());
    }
    for (String name : List.of("add", "mul", "fma", "min", "max", "fmac")) {
      alias("v_" + name + "_f16", "v_pk_" + name + "_f16");
    }
    defineLegacy();
  }

  private void defineForEveryWidth(FloatFormat format, String suffix) {
    define("v_add" + suffix, (core, a, b, c) -> Arithmetic.add(core.unit(format), a, b));
    define("v_mul" + suffix, (core, a, b, c) -> Arithmetic.multiply(core.unit(format), a, b));
    define("v_fma" + suffix, (core, a, b, c) -> Arithmetic.fma(core.unit(format), a, b, c));
    define("v_min" + suffix, (core, a, b, c) -> min(core, format, a, b));
    define("v_max" + suffix, (core, a, b, c) -> max(core, format, a, b));
    define(
        "v_ldexp" + suffix,
        (core, a, b, c) ->
            Arithmetic.ldexp(core.unit(format), a, format == F16 ? (short) b : (int) b));
    define("v_div_fixup" + suffix, (core, a, b, c) -> Division.fixup(core.unit(format), a, b, c));
  }

  private void defineForNarrowWidths(FloatFormat format, String suffix) {
    define("v_sub" + suffix, (core, a, b, c) -> Arithmetic.subtract(core.unit(format), a, b));
    define(
        "v_subrev" + suffix,
        (core, a, b, c) -> Arithmetic.add(core.unit(format), format.negate(a), b));
    alias("v_fma" + suffix, "v_fmac" + suffix, "v_fmamk" + suffix, "v_fmaak" + suffix);
    define("v_min3" + suffix, (core, a, b, c) -> min(core, format, min(core, format, a, b), c));
    define("v_max3" + suffix, (core, a, b, c) -> max(core, format, max(core, format, a, b), c));
    define(
        "v_med3" + suffix,
        (core, a, b, c) ->
            format.isNan(a) || format.isNan(b) || format.isNan(c)
                ? min(core, format, min(core, format, a, b), c)
                : Selection.median(core.unit(format), a, b, c));
  }

  private void defineDivision(FloatFormat format, String suffix) {
    define("v_div_scale" + suffix, (core, a, b, c) -> Division.scale(core.unit(format), a, b, c))
        .flags(
            Spread.EVERYWHERE,
            (core, a, b, c) -> Operation.bit(Division.scalesQuotient(core.unit(format), b, c)));
    define(
        "v_div_fmas" + suffix,
        (core, a, b, c) -> {
          int vcc = core.wave.sgprs().bits(Operand.Sgpr.VCC_LO + core.lane() / Integer.SIZE);
          return Division.fmas(
              core.unit(format), a, b, c, Bits.test(vcc, core.lane() % Integer.SIZE));
        });
  }

  private void defineLegacy() {
    define("v_mul_legacy_f32", (core, a, b, c) -> legacyProduct(core.unit(F32), a, b));
    define(
        "v_fma_legacy_f32",
        (core, a, b, c) ->
            hasZero(core.unit(F32), a, b)
                ? Arithmetic.add(core.unit(F32), 0, c)
                : Arithmetic.fma(core.unit(F32), a, b, c));
    alias("v_fma_legacy_f32", "v_fmac_legacy_f32");
    define(
            "v_mad_f32",
            (core, a, b, c) ->
                addUnfused(core, Arithmetic.multiply(core.mode().flushing32(), a, b), c))
        .with(Rule.Property.MAY_ALWAYS_SCALE);
    alias("v_mad_f32", "v_mac_f32", "v_madmk_f32", "v_madak_f32");
    define(
            "v_mad_legacy_f32",
            (core, a, b, c) -> addUnfused(core, legacyProduct(core.mode().flushing32(), a, b), c))
        .with(Rule.Property.MAY_ALWAYS_SCALE);
    alias("v_mad_legacy_f32", "v_mac_legacy_f32");
    define(
        "v_mullit_f32",
        (core, a, b, c) -> {
          FloatUnit unit = core.unit(F32);
          boolean lit = unit.number(b) > -Float.MAX_VALUE && unit.number(c) > 0;
          return lit ? legacyProduct(unit, a, b) : LOWEST_SINGLE;
        });
  }

  private static long min(Core core, FloatFormat format, long a, long b) {
    return ofTwoNans(core, format, a, b, Selection.min(core.unit(format), a, b));
  }

  private static long max(Core core, FloatFormat format, long a, long b) {
    return ofTwoNans(core, format, a, b, Selection.max(core.unit(format), a, b));
  }

  /** In IEEE mode all sources agree on a signalling NaN. */
  private static long ofTwoNans(Core core, FloatFormat format, long a, long b, long picked) {
    boolean disputed =
        format.isNan(a)
            && format.isNan(b)
            && !(core.unit(format).ieee() && (format.isSignalling(a) || format.isSignalling(b)));
    return disputed ? core.either(Dispute.TWO_NANS, picked, b) : picked;
  }

  private static long addUnfused(Core core, long product, long c) {
    return Arithmetic.add(core.mode().flushing32(), product, c);
  }

  /** Zero times anything is +0. */
  private static long legacyProduct(FloatUnit unit, long a, long b) {
    return hasZero(unit, a, b) ? 0 : Arithmetic.multiply(unit, a, b);
  }

  private static boolean hasZero(FloatUnit unit, long a, long b) {
    return F32.isZero(unit.input(a)) || F32.isZero(unit.input(b));
  }
}
