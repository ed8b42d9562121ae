package dev.gpudiff.recompiler.translate.floats;

import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F16;
import static dev.gpudiff.recompiler.translate.floats.FloatFormat.F32;

import dev.gpudiff.isa.Field;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.VectorSite;
import java.util.List;
import java.util.stream.IntStream;

/** The opcodes on two halves at once, and those that mix halves with f32. */
final class PackedOpcodes {
  private static final Operation DOT = new Operation("dot2", F32, PackedOpcodes::dot);
  private static final Operation WIDEN =
      new Operation(
          "mix_source",
          F16,
          in -> Conversions.convert(in.mode(F32).quieting(false), in.real(0), F32).bits());
  private static final Operation FMA_TO_HALF =
      new Operation(
          "fma_to_f16",
          F32,
          in -> Products.fmaToHalf(in.mode(F16), in.real(0), in.real(1), in.real(2)).bits());

  private PackedOpcodes() {}

  static void addTo(FloatTable table) {
    packed(table, "v_pk_add_f16", ArithmeticOpcodes.add(F16));
    packed(table, "v_pk_mul_f16", ArithmeticOpcodes.multiply(F16));
    packed(table, "v_pk_fma_f16", ArithmeticOpcodes.fma(F16));
    packed(table, "v_pk_fmac_f16", ArithmeticOpcodes.fma(F16));
    packed(table, "v_pk_min_f16", ArithmeticOpcodes.min(F16));
    packed(table, "v_pk_max_f16", ArithmeticOpcodes.max(F16));
    table.value("v_dot2_f32_f16", PackedOpcodes::dot);
    table.value("v_dot2c_f32_f16", PackedOpcodes::dot);
    table.value("v_fma_mix_f32", site -> mixed(site, ArithmeticOpcodes.fma(F32)));
    table.define("v_fma_mixlo_f16", site -> narrowedFma(site, false));
    table.define("v_fma_mixhi_f16", site -> narrowedFma(site, true));
  }

  private static void packed(FloatTable table, String mnemonic, Operation operation) {
    table.define(
        mnemonic,
        site ->
            site.packedResult(
                site.call(operation, site.halves(false)), site.call(operation, site.halves(true))));
  }

  private static Wide dot(FloatSite site) {
    Wide low = site.call(DOT, site.halves(false));
    List<Wide> high = site.halves(true);
    return site.call(DOT, List.of(high.get(0), high.get(1), low));
  }

  /** Adds one product of halves to an f32. */
  private static Wide dot(Sources in) {
    Mode mode = in.mode().flushing().quieting(true);
    Real a = Conversions.convert(mode, new Real(F16, in.bits(0)), F32);
    Real b = Conversions.convert(mode, new Real(F16, in.bits(1)), F32);
    return in.fma(mode, a, b, in.raw(2).flushed()).bits();
  }

  private static Wide mixed(FloatSite site, Operation operation) {
    return site.call(
        operation, IntStream.range(0, 3).mapToObj(index -> mixedSource(site, index)).toList());
  }

  private static void narrowedFma(FloatSite site, boolean high) {
    Wide half = mixed(site, FMA_TO_HALF);
    site.vector().halfResult(site.clamped(F16, half).low(), high);
  }

  private static Wide mixedSource(FloatSite site, int index) {
    Builder ir = site.ir();
    VectorSite vector = site.vector();
    Wide value = Wide.of(ir, vector.dword(index));
    if (vector.bit(Field.OP_SEL_HI, index)) {
      Node half = ir.extractU(value.low(), vector.bit(Field.OP_SEL, index) ? 16 : 0, 16);
      value = site.call(WIDEN, List.of(Wide.of(ir, half)));
    }
    // These opcodes hold abs in the field that the others call NEG_HI.
    return site.signModified(F32, value.low(), Field.NEG_HI, index);
  }
}
