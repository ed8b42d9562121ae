package dev.gpudiff.recompiler.translate.scalar;

import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.first;
import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.second;

import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Masks;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.integer.Relation;
import dev.gpudiff.recompiler.translate.integer.Sign;
import java.util.function.BiFunction;

/** The instructions that only set SCC. */
final class ScalarCompares {
  private ScalarCompares() {}

  static void addTo(ScalarTable table) {
    for (Relation relation : Relation.values()) {
      for (Sign sign : Sign.values()) {
        String suffix = relation.scalarName() + "_" + sign.type(32);
        define(
            table,
            "s_cmp_" + suffix,
            (site, ir) -> relation.holds(ir, sign, first(site), second(site)));
        define(
            table,
            "s_cmpk_" + suffix,
            (site, ir) ->
                relation.holds(
                    ir, sign, first(site), sign.field(ir.folding(), second(site), 0, 16)));
      }
    }
    define(table, "s_cmp_eq_u64", ScalarCompares::pairsAreEqual);
    define(table, "s_cmp_lg_u64", (site, ir) -> ir.not(pairsAreEqual(site, ir)));
    define(table, "s_bitcmp0_b32", (site, ir) -> ir.not(isBitSet(site, 1)));
    define(table, "s_bitcmp1_b32", (site, ir) -> isBitSet(site, 1));
    define(table, "s_bitcmp0_b64", (site, ir) -> ir.not(isBitSet(site, 2)));
    define(table, "s_bitcmp1_b64", (site, ir) -> isBitSet(site, 2));
  }

  private static void define(
      ScalarTable table, String mnemonic, BiFunction<Site, Builder, Node> condition) {
    table.define(mnemonic, (site, ir) -> site.setScc(condition.apply(site, ir)));
  }

  private static Node pairsAreEqual(Site site, Builder ir) {
    return ir.pairs().eq(site.pair(Role.SRC0), site.pair(Role.SRC1));
  }

  private static Node isBitSet(Site site, int dwords) {
    Builder ir = site.ir().folding();
    return Masks.bit(ir, site.dwords(Role.SRC0, dwords), ir.and(second(site), 32 * dwords - 1));
  }
}
