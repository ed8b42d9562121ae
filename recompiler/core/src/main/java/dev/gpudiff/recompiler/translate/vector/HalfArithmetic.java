package dev.gpudiff.recompiler.translate.vector;

import dev.gpudiff.isa.Field;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.integer.Sign;

/** The 16-bit integer instructions, single and packed. */
final class HalfArithmetic {
  /** Computes a dword whose low half is the result. */
  @FunctionalInterface
  private interface Operation {
    Node apply(Builder ir, Halves halves);
  }

  private HalfArithmetic() {}

  static void addTo(VectorTable table) {
    both(table, "v_mul_lo_u16", "v_pk_mul_lo_u16", (ir, halves) -> halves.lowProduct());
    both(
        table,
        "v_lshlrev_b16",
        "v_pk_lshlrev_b16",
        (ir, halves) -> ir.shl(halves.source(Sign.UNSIGNED, 1), halves.count()));
    both(
        table,
        "v_lshrrev_b16",
        "v_pk_lshrrev_b16",
        (ir, halves) -> ir.shr(halves.source(Sign.UNSIGNED, 1), halves.count()));
    both(
        table,
        "v_ashrrev_i16",
        "v_pk_ashrrev_i16",
        (ir, halves) -> ir.sar(halves.source(Sign.SIGNED, 1), halves.count()));
    for (Sign sign : Sign.values()) {
      String type = sign.type(16);
      Operation min = (ir, halves) -> sign.min(ir, halves.source(sign, 0), halves.source(sign, 1));
      Operation max = (ir, halves) -> sign.max(ir, halves.source(sign, 0), halves.source(sign, 1));
      both(table, "v_add_nc_" + type, "v_pk_add_" + type, (ir, halves) -> sum(ir, halves, sign));
      both(
          table,
          "v_sub_nc_" + type,
          "v_pk_sub_" + type,
          (ir, halves) -> difference(ir, halves, sign));
      both(table, "v_mad_" + type, "v_pk_mad_" + type, (ir, halves) -> mad(ir, halves, sign));
      both(table, "v_min_" + type, "v_pk_min_" + type, min);
      both(table, "v_max_" + type, "v_pk_max_" + type, max);
      single(
          table,
          "v_min3_" + type,
          (ir, halves) -> sign.min(ir, min.apply(ir, halves), halves.source(sign, 2)));
      single(
          table,
          "v_max3_" + type,
          (ir, halves) -> sign.max(ir, max.apply(ir, halves), halves.source(sign, 2)));
      single(
          table,
          "v_med3_" + type,
          (ir, halves) ->
              sign.median(
                  ir, halves.source(sign, 0), halves.source(sign, 1), halves.source(sign, 2)));
    }
    table.unary(
        "v_sat_pk_u8_i16",
        (ir, a) -> ir.or(toByte(ir, ir.extractS(a, 0, 16)), ir.shl(toByte(ir, ir.sar(a, 16)), 8)));
  }

  private static void single(VectorTable table, String mnemonic, Operation operation) {
    table.define(
        mnemonic, (site, ir) -> site.result(operation.apply(ir, new Halves(site, Field.OP_SEL))));
  }

  private static void both(VectorTable table, String single, String packed, Operation operation) {
    single(table, single, operation);
    table.define(
        packed,
        (site, ir) ->
            site.packedResult(
                operation.apply(ir, new Halves(site, Field.OP_SEL)),
                operation.apply(ir, new Halves(site, Field.OP_SEL_HI))));
  }

  private static Node sum(Builder ir, Halves halves, Sign sign) {
    return halves.clamped(sign, ir.add(halves.source(sign, 0), halves.source(sign, 1)));
  }

  private static Node difference(Builder ir, Halves halves, Sign sign) {
    Node exact = ir.sub(halves.source(sign, 0), halves.source(sign, 1));
    return sign == Sign.UNSIGNED && halves.site().clamps()
        ? ir.maxS(exact, 0)
        : halves.clamped(sign, exact);
  }

  private static Node mad(Builder ir, Halves halves, Sign sign) {
    Node product =
        halves.site().clamps()
            ? ir.mul(halves.source(sign, 0), halves.source(sign, 1))
            : halves.lowProduct();
    return halves.clamped(sign, ir.add(product, halves.source(sign, 2)));
  }

  private static Node toByte(Builder ir, Node signed) {
    return ir.minS(ir.maxS(signed, 0), 0xff);
  }
}
