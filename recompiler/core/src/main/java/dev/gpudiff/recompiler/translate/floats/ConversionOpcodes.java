package dev.gpudiff.recompiler.translate.floats;

import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F16;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F32;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F64;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** The {@code v_cvt} opcodes, and {@code v_pack_b32_f16}. */
final class ConversionOpcodes {
  private ConversionOpcodes() {}

  static void addTo(FloatTable table) {
    table.alias(convert(F32, F16), "cvt_f16");
    table.real(
        "cvt_f32", F16, in -> Conversions.convert(in.mode(F32).quieting(true), in.real(0), F32));
    table.alias(convert(F64, F32), "cvt_f32");
    table.alias(convert(F32, F64), "cvt_f64");
    table.define("v_cvt_pkrtz_f16_f32", ConversionOpcodes::truncatedPair);
    table.packing(
        "v_pack_b32_f16", new Operation("pack", F16, in -> in.mode().passed(in.real(0)).bits()));
    addFromIntegers(table);
    addToIntegers(table);
  }

  /** The hardware ignores {@code clamp} here. */
  private static void truncatedPair(FloatSite site) {
    Operation truncate =
        new Operation(
            "cvt_rtz_f16",
            F32,
            in ->
                Conversions.convert(in.mode(F16).rounding(Rounding.TO_ZERO), in.real(0), F16)
                    .bits());
    List<Node> halves =
        site.sources().stream().map(source -> site.call(truncate, List.of(source)).low()).toList();
    site.vector().packedResult(halves.get(0), halves.get(1));
  }

  private static Operation convert(FloatFormat from, FloatFormat to) {
    String name = "cvt_" + to.name().toLowerCase(Locale.ROOT);
    return new Operation(name, from, in -> Conversions.convert(in.mode(to), in.real(0), to).bits());
  }

  private static void addFromIntegers(FloatTable table) {
    fromInteger(table, "v_cvt_f16_u16", F16, 16, false);
    fromInteger(table, "v_cvt_f16_i16", F16, 16, true);
    fromInteger(table, "v_cvt_f32_u32", F32, 32, false);
    fromInteger(table, "v_cvt_f32_i32", F32, 32, true);
    fromInteger(table, "v_cvt_f64_u32", F64, 32, false);
    fromInteger(table, "v_cvt_f64_i32", F64, 32, true);
    for (int index = 0; index < 4; index++) {
      int offset = 8 * index;
      table.value(
          "v_cvt_f32_ubyte" + index,
          site -> fromSmall(site, site.ir().extractU(site.vector().source(0), offset, 8)));
    }
    table.value(
        "v_cvt_off_f32_i4",
        site -> {
          Wide whole = fromSmall(site, site.ir().extractS(site.vector().source(0), 0, 4));
          return whole.plus(F32.powerOfTwo(-4) - F32.one()).unless(whole.isZero(), 0);
        });
  }

  private static void addToIntegers(FloatTable table) {
    for (FloatFormat format : List.of(F32, F64)) {
      table.alias(toInteger("cvt_u32", format, -1, Conversions::toUnsigned), "cvt_u32");
      table.alias(
          toInteger("cvt_i32", format, Integer.MAX_VALUE, Conversions::toSigned), "cvt_i32");
    }
    table.alias(toInteger("cvt_u16", F16, 0xffff, Conversions::toUnsigned), "cvt_u16");
    table.alias(toInteger("cvt_i16", F16, 0x7fff, Conversions::toSigned), "cvt_i16");
    table.formula("cvt_flr_i32", F32, in -> toDword(Parts.floor(in.mode(), in.real(0))));
    table.formula("cvt_rpi_i32", F32, in -> toDword(Parts.floorOfHalfMore(in.mode(), in.real(0))));
    table.formula("cvt_pk_u8", F32, ConversionOpcodes::insertByte);
    table.alias(unorm(F16), "cvt_norm_u16");
    table.alias(snorm(F16), "cvt_norm_i16");
    for (FloatFormat format : List.of(F16, F32)) {
      table.packing(format.mnemonic("cvt_pknorm_u16"), unorm(format));
      table.packing(format.mnemonic("cvt_pknorm_i16"), snorm(format));
    }
  }

  private static void fromInteger(
      FloatTable table, String mnemonic, FloatFormat format, int width, boolean signed) {
    Formula formula =
        in -> {
          Node integer =
              signed && width < 32 ? in.ir().extractS(in.dword(0), 0, width) : in.dword(0);
          return in.hostRounds()
              ? Wide.of(in.ir(), HostArithmetic.fromDword(in.ir(), integer, signed))
              : Conversions.fromInteger(in.mode(), integer, signed, format).bits();
        };
    Operation operation = new Operation(signed ? "from_signed" : "from_unsigned", format, formula);
    table.value(mnemonic, site -> site.call(operation));
  }

  /** Converts an integer that needs no rounding. */
  private static Wide fromSmall(FloatSite site, Node integer) {
    Builder ir = site.ir();
    if (site.host(F32) != Host.NOTHING) {
      return Wide.of(ir, ir.asBits(HostArithmetic.fromSmall(ir, integer)));
    }
    Formula soft = in -> Conversions.fromInteger(in.mode(), in.dword(0), true, F32).bits();
    return site.call(new Operation("from_small", F32, soft), List.of(Wide.of(ir, integer)));
  }

  private static Operation unorm(FloatFormat format) {
    return toInteger("cvt_norm_u16", format, 0xffff, Conversions::toUnorm);
  }

  private static Operation snorm(FloatFormat format) {
    return toInteger("cvt_norm_i16", format, 0x7fff, Conversions::toSnorm);
  }

  private static Operation toInteger(
      String name, FloatFormat format, int max, BiFunction<Real, Node, Node> conversion) {
    return new Operation(
        name, format, in -> Wide.of(in.ir(), conversion.apply(in.real(0), in.ir().constant(max))));
  }

  /** Saturates a NaN too, by its sign. */
  private static Wide toDword(Real whole) {
    return Conversions.saturated(whole, whole.ir().constant(Integer.MAX_VALUE));
  }

  private static Wide insertByte(Sources in) {
    Builder ir = in.ir();
    Node mask = ir.constant(0xff);
    Node value = Conversions.toUnsigned(Parts.whole(in.mode(), in.real(0)), mask);
    Node offset = ir.shl(in.dword(1), 3);
    return Wide.of(
        ir, ir.or(ir.and(in.dword(2), ir.not(ir.shl(mask, offset))), ir.shl(value, offset)));
  }
}
