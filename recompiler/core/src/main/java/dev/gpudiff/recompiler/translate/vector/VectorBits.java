package dev.gpudiff.recompiler.translate.vector;

import dev.gpudiff.isa.Field;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.translate.VectorSite;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import dev.gpudiff.recompiler.translate.integer.Sign;

/** Vector logic, shifts, fields and byte permutes. */
final class VectorBits {
  private VectorBits() {}

  static void addTo(VectorTable table) {
    table.unary("v_not_b32", Builder::not);
    table.binary("v_and_b32", Builder::and);
    table.binary("v_or_b32", Builder::or);
    table.binary("v_xor_b32", Builder::xor);
    table.binary("v_xnor_b32", (ir, a, b) -> ir.not(ir.xor(a, b)));
    table.ternary("v_or3_b32", (ir, a, b, c) -> ir.or(ir.or(a, b), c));
    table.ternary("v_xor3_b32", (ir, a, b, c) -> ir.xor(ir.xor(a, b), c));
    table.ternary("v_and_or_b32", (ir, a, b, c) -> ir.or(ir.and(a, b), c));
    table.ternary(
        "v_bfi_b32", (ir, a, b, c) -> ir.or(ir.and(a, b), ir.and(ir.folding().not(a), c)));

    table.binary("v_lshlrev_b32", (ir, a, b) -> ir.shl(b, a));
    table.binary("v_lshrrev_b32", (ir, a, b) -> ir.shr(b, a));
    table.binary("v_ashrrev_i32", (ir, a, b) -> ir.sar(b, a));
    table.define(
        "v_lshlrev_b64", (site, ir) -> site.result(ir.pairs().shl(site.pair(1), site.source(0))));
    table.define(
        "v_lshrrev_b64", (site, ir) -> site.result(ir.pairs().shr(site.pair(1), site.source(0))));
    table.define(
        "v_ashrrev_i64", (site, ir) -> site.result(ir.pairs().sar(site.pair(1), site.source(0))));
    table.ternary("v_lshl_or_b32", (ir, a, b, c) -> ir.or(ir.shl(a, b), c));
    table.define("v_alignbit_b32", (site, ir) -> align(site, ir, 0));
    table.define("v_alignbyte_b32", (site, ir) -> align(site, ir, 3));

    for (Sign sign : Sign.values()) {
      table.ternary(
          "v_bfe_" + sign.type(32), (ir, a, b, c) -> sign.field(ir, a, b, ir.folding().and(c, 31)));
    }
    table.binary("v_bfm_b32", Dwords::fieldMask);
    table.ternary("v_perm_b32", VectorBits::permute);
    table.unary("v_bfrev_b32", Builder::bitReverse);

    table.binary("v_bcnt_u32_b32", (ir, a, b) -> ir.add(ir.bitCount(a), b));
    table.unary("v_ffbl_b32", Builder::lowestBit);
    table.unary("v_ffbh_u32", Dwords::leadingZeros);
    table.unary("v_ffbh_i32", Dwords::leadingSigns);
  }

  /** Folds, since the selectors are nearly always a constant. */
  private static Node permute(Builder plain, Node high, Node low, Node selectors) {
    Builder ir = plain.folding();
    Node result = ir.constant(0);
    for (int place = 0; place < 32; place += 8) {
      Node selected = selectedByte(ir, new Pair(low, high), ir.extractU(selectors, place, 8));
      result = ir.or(result, ir.shl(selected, place));
    }
    return result;
  }

  /** Selectors 0 to 7 name a byte, 8 to 11 the sign of a half, 12 zeros, and the rest ones. */
  private static Node selectedByte(Builder ir, Pair bytes, Node selector) {
    Node isByte = ir.ltU(selector, 8);
    Node number = ir.select(isByte, selector, ir.or(ir.shl(selector, 1), 1));
    Node dword = ir.select(ir.test(number, 4), bytes.high(), bytes.low());
    Node shifted = ir.shr(dword, ir.shl(number, 3));
    Node isOnes = ir.select(ir.ltU(selector, 12), ir.test(shifted, 0x80), ir.ne(selector, 12));
    return ir.select(isByte, ir.and(shifted, 0xff), ir.select(isOnes, 0xff, 0));
  }

  /** The low bits of {@code op_sel} pick the count's byte, and its top bit shifts the result up. */
  private static void align(VectorSite site, Builder ir, int unitBits) {
    Builder folding = ir.folding();
    Pair whole = new Pair(site.source(1), site.source(0));
    int place = 8 * (site.instruction().field(Field.OP_SEL) & 3);
    Node units = place == 0 ? site.source(2) : folding.shr(site.source(2), place);
    Node value = ir.pairs().funnel(whole, unitBits == 0 ? units : folding.shl(units, unitBits));
    site.result(site.bit(Field.OP_SEL, 3) ? ir.shl(value, 16) : value);
  }
}
