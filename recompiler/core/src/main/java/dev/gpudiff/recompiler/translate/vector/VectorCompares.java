package dev.gpudiff.recompiler.translate.vector;

import dev.gpudiff.isa.Field;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.VectorSite;
import dev.gpudiff.recompiler.translate.integer.Relation;
import dev.gpudiff.recompiler.translate.integer.Sign;
import java.util.List;
import java.util.function.BiFunction;

/** The integer compares, each as {@code v_cmp} and {@code v_cmpx}. */
final class VectorCompares {
  private VectorCompares() {}

  static void addTo(VectorTable table) {
    for (Sign sign : Sign.values()) {
      for (Relation relation : Relation.values()) {
        String stem = relation.vectorName() + "_";
        define(
            table,
            stem + sign.type(16),
            (site, ir) -> {
              Halves halves = new Halves(site, Field.OP_SEL);
              return relation.holds(ir, sign, halves.source(sign, 0), halves.source(sign, 1));
            });
        define(
            table,
            stem + sign.type(32),
            (site, ir) -> relation.holds(ir, sign, site.source(0), site.source(1)));
        define(
            table,
            stem + sign.type(64),
            (site, ir) -> relation.holds(ir, sign, site.pair(0), site.pair(1)));
      }
      for (int bits : List.of(32, 64)) {
        define(table, "f_" + sign.type(bits), (site, ir) -> ir.bool(false));
        define(table, "t_" + sign.type(bits), (site, ir) -> ir.bool(true));
      }
    }
  }

  private static void define(
      VectorTable table, String suffix, BiFunction<VectorSite, Builder, Node> condition) {
    for (String stem : List.of("v_cmp_", "v_cmpx_")) {
      table.define(stem + suffix, (site, ir) -> site.maskResult(condition.apply(site, ir)));
    }
  }
}
