package dev.gpudiff.recompiler.translate.vector;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.translate.VectorSite;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import dev.gpudiff.recompiler.translate.integer.Sign;
import java.util.List;

/** Sums, products and extremes of dwords. */
final class VectorArithmetic {
  private VectorArithmetic() {}

  static void addTo(VectorTable table) {
    for (Sign sign : Sign.values()) {
      sumsAndProducts(table, sign);
      String type = sign.type(32);
      table.binary("v_min_" + type, sign::min);
      table.binary("v_max_" + type, sign::max);
      table.ternary("v_min3_" + type, (ir, a, b, c) -> sign.min(ir, sign.min(ir, a, b), c));
      table.ternary("v_max3_" + type, (ir, a, b, c) -> sign.max(ir, sign.max(ir, a, b), c));
      table.ternary("v_med3_" + type, sign::median);
      table.binary(
          "v_cvt_pk_" + sign.type(16) + "_" + type,
          (ir, a, b) -> Dwords.pack(ir, sign.saturate(ir, a, 16), sign.saturate(ir, b, 16)));
    }
    table.saturating(
        "v_subrev_nc_u32",
        Sign.UNSIGNED,
        (site, ir) -> ir.pairs().sub(wide(site, Sign.UNSIGNED, 1), wide(site, Sign.UNSIGNED, 0)));
    table.ternary("v_add3_u32", (ir, a, b, c) -> ir.add(ir.add(a, b), c));
    table.ternary("v_xad_u32", (ir, a, b, c) -> ir.add(ir.xor(a, b), c));
    table.ternary("v_lshl_add_u32", (ir, a, b, c) -> ir.add(ir.shl(a, b), c));
    table.ternary("v_add_lshl_u32", (ir, a, b, c) -> ir.shl(ir.add(a, b), c));
  }

  private static void sumsAndProducts(VectorTable table, Sign sign) {
    String type = sign.type(32);
    table.saturating(
        "v_add_nc_" + type,
        sign,
        (site, ir) -> ir.pairs().add(wide(site, sign, 0), wide(site, sign, 1)));
    table.saturating(
        "v_sub_nc_" + type,
        sign,
        (site, ir) -> ir.pairs().sub(wide(site, sign, 0), wide(site, sign, 1)));
    table.binary("v_mul_lo_" + type, Builder::mul);
    table.binary("v_mul_hi_" + type, (ir, a, b) -> sign.multiply(ir, a, b).high());

    String from24 = type + "_" + sign.type(24);
    table.saturating("v_mul_" + from24, sign, (site, ir) -> product(site, sign, 24));
    table.define("v_mul_hi_" + from24, (site, ir) -> site.result(product(site, sign, 24).high()));
    for (int bits : List.of(16, 24)) {
      table.saturating(
          "v_mad_" + type + "_" + sign.type(bits),
          sign,
          (site, ir) -> ir.pairs().add(product(site, sign, bits), wide(site, sign, 2)));
    }
  }

  private static Pair wide(VectorSite site, Sign sign, int source) {
    return sign.widen(site.ir(), site.source(source));
  }

  private static Pair product(VectorSite site, Sign sign, int bits) {
    Builder ir = site.ir();
    return sign.multiply(
        ir, sign.field(ir, site.source(0), 0, bits), sign.field(ir, site.source(1), 0, bits));
  }
}
