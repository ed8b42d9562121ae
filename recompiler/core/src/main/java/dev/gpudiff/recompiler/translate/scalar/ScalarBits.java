package dev.gpudiff.recompiler.translate.scalar;

import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.first;
import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.second;
import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.source;
import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.zip;

import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.PairBuilder;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import dev.gpudiff.recompiler.translate.integer.Sign;
import java.util.List;
import java.util.function.BiFunction;

/** Scalar shifts, fields, bit counts and rearrangements. */
final class ScalarBits {
  private ScalarBits() {}

  static void addTo(ScalarTable table) {
    shiftsAndFields(table);
    searches(table);
    rearrangements(table);
  }

  private static void shiftsAndFields(ScalarTable table) {
    table.testedBinary("s_lshl_b32", Builder::shl);
    table.testedBinary("s_lshr_b32", Builder::shr);
    table.testedBinary("s_ashr_i32", Builder::sar);
    table.tested("s_lshl_b64", (site, ir) -> ir.pairs().shl(wide(site), second(site)).dwords());
    table.tested("s_lshr_b64", (site, ir) -> ir.pairs().shr(wide(site), second(site)).dwords());
    table.tested("s_ashr_i64", (site, ir) -> ir.pairs().sar(wide(site), second(site)).dwords());
    for (Sign sign : Sign.values()) {
      table.testedBinary(
          "s_bfe_" + sign.type(32), (ir, a, b) -> sign.field(ir, a, b, fieldWidth(ir, b, 32)));
      table.tested("s_bfe_" + sign.type(64), (site, ir) -> wideField(site, ir, sign).dwords());
    }
    table.binary("s_bfm_b32", Dwords::fieldMask);
    table.define(
        "s_bfm_b64",
        (site, ir) -> {
          PairBuilder pairs = ir.pairs();
          Pair ones = pairs.not(pairs.shl(pairs.constant(-1), first(site)));
          site.write(Role.DST, pairs.shl(ones, second(site)).dwords());
        });
    table.unary("s_sext_i32_i8", (ir, a) -> ir.extractS(a, 0, 8));
    table.unary("s_sext_i32_i16", (ir, a) -> ir.extractS(a, 0, 16));
    for (String type : List.of("_b32", "_b64")) {
      table.define(
          "s_bitset0" + type,
          (site, ir) -> changeBit(site, (unused, a, bit) -> ir.and(a, ir.not(bit))));
      table.define("s_bitset1" + type, (site, ir) -> changeBit(site, Builder::or));
    }
  }

  private static void searches(ScalarTable table) {
    table.tested("s_bcnt0_i32_b32", (site, ir) -> List.of(ir.bitCount(ir.not(first(site)))));
    table.tested("s_bcnt1_i32_b32", (site, ir) -> List.of(ir.bitCount(first(site))));
    table.tested(
        "s_bcnt0_i32_b64", (site, ir) -> List.of(bitCount(ir, ir.pairs().not(wide(site)))));
    table.tested("s_bcnt1_i32_b64", (site, ir) -> List.of(bitCount(ir, wide(site))));
    table.unary("s_ff0_i32_b32", (ir, a) -> ir.lowestBit(ir.not(a)));
    table.unary("s_ff1_i32_b32", Builder::lowestBit);
    table.unary("s_flbit_i32_b32", Dwords::leadingZeros);
    table.unary("s_flbit_i32", Dwords::leadingSigns);
    wideSearch(table, "s_ff0_i32_b64", (ir, a) -> ir.pairs().lowestBit(ir.pairs().not(a)));
    wideSearch(table, "s_ff1_i32_b64", (ir, a) -> ir.pairs().lowestBit(a));
    wideSearch(table, "s_flbit_i32_b64", ScalarBits::leadingZeros);
    wideSearch(
        table,
        "s_flbit_i32_i64",
        (ir, a) -> {
          Node sign = ir.sar(a.high(), 31);
          return leadingZeros(ir, ir.pairs().xor(a, new Pair(sign, sign)));
        });
  }

  private static void rearrangements(ScalarTable table) {
    table.unary("s_brev_b32", Builder::bitReverse);
    table.define(
        "s_brev_b64",
        (site, ir) ->
            site.write(
                Role.DST,
                List.of(ir.bitReverse(wide(site).high()), ir.bitReverse(wide(site).low()))));
    table.binary("s_pack_ll_b32_b16", Dwords::pack);
    table.binary(
        "s_pack_lh_b32_b16", (ir, a, b) -> ir.or(ir.and(a, 0xffff), ir.and(b, 0xffff_0000)));
    table.binary("s_pack_hh_b32_b16", (ir, a, b) -> ir.or(ir.shr(a, 16), ir.and(b, 0xffff_0000)));
    for (String type : List.of("_b32", "_b64")) {
      table.tested(
          "s_wqm" + type,
          (site, ir) ->
              source(site, Role.SRC0).stream().map(a -> ir.mul(usedQuads(ir, a), 15)).toList());
    }
    table.tested("s_quadmask_b32", (site, ir) -> List.of(quadMask(ir, first(site))));
    table.tested(
        "s_quadmask_b64",
        (site, ir) ->
            List.of(
                ir.or(quadMask(ir, wide(site).low()), ir.shl(quadMask(ir, wide(site).high()), 8)),
                ir.constant(0)));
    table.define(
        "s_bitreplicate_b64_b32",
        (site, ir) ->
            site.write(
                Role.DST,
                List.of(
                    doubled(ir, ir.and(first(site), 0xffff)),
                    doubled(ir, ir.shr(first(site), 16)))));
  }

  private static void wideSearch(
      ScalarTable table, String mnemonic, BiFunction<Builder, Pair, Node> search) {
    table.define(mnemonic, (site, ir) -> site.result(search.apply(ir, wide(site))));
  }

  private static Pair wide(Site site) {
    return site.pair(Role.SRC0);
  }

  private static Node fieldWidth(Builder ir, Node control, int bits) {
    Builder folding = ir.folding();
    return folding.minU(folding.extractU(control, 16, 7), bits);
  }

  private static Pair wideField(Site site, Builder ir, Sign sign) {
    Builder folding = ir.folding();
    Node width = fieldWidth(ir, second(site), 64);
    Node spare = folding.sub(ir.constant(64), width);
    Pair atTop = ir.pairs().shl(sign.shiftRight(ir, wide(site), second(site)), spare);
    return ir.pairs()
        .select(folding.eq(width, 0), ir.pairs().constant(0), sign.shiftRight(ir, atTop, spare));
  }

  private static void changeBit(Site site, Dwords.Binary change) {
    Builder folding = site.ir().folding();
    List<Node> bit =
        site.width(Role.DST) == 1
            ? List.of(folding.shl(folding.constant(1), first(site)))
            : folding.pairs().shl(folding.pairs().constant(1), first(site)).dwords();
    site.write(Role.DST, zip(site.ir(), source(site, Role.DST), bit, change));
  }

  private static Node bitCount(Builder ir, Pair a) {
    return ir.add(ir.bitCount(a.low()), ir.bitCount(a.high()));
  }

  private static Node leadingZeros(Builder ir, Pair a) {
    return Dwords.fromTop(ir, ir.pairs().highestBit(a), 64);
  }

  /** Returns the lowest bit of each group of four that has any bit set. */
  private static Node usedQuads(Builder ir, Node a) {
    return gather(ir, gather(ir, a, 1, 0x5555_5555), 2, 0x1111_1111);
  }

  private static Node quadMask(Builder ir, Node a) {
    Node pairs = gather(ir, usedQuads(ir, a), 3, 0x0303_0303);
    return gather(ir, gather(ir, pairs, 6, 0x000f_000f), 12, 0xff);
  }

  private static Node gather(Builder ir, Node a, int distance, int keep) {
    return ir.and(ir.or(a, ir.shr(a, distance)), keep);
  }

  /** Returns each of sixteen bits twice. */
  private static Node doubled(Builder ir, Node half) {
    Node nibbles = spread(ir, spread(ir, half, 8, 0x00ff_00ff), 4, 0x0f0f_0f0f);
    return ir.mul(spread(ir, spread(ir, nibbles, 2, 0x3333_3333), 1, 0x5555_5555), 3);
  }

  private static Node spread(Builder ir, Node a, int distance, int keep) {
    return ir.and(ir.or(a, ir.shl(a, distance)), keep);
  }
}
