package dev.gpudiff.recompiler.translate.scalar;

import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.first;
import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.second;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.integer.Carried;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import dev.gpudiff.recompiler.translate.integer.Relation;
import dev.gpudiff.recompiler.translate.integer.Sign;
import java.util.List;

/** Scalar sums, products and extremes. */
final class ScalarArithmetic {
  private ScalarArithmetic() {}

  static void addTo(ScalarTable table) {
    table.flagged("s_add_u32", (site, ir) -> Carried.sum(ir, first(site), second(site)));
    table.flagged("s_sub_u32", (site, ir) -> Carried.difference(ir, first(site), second(site)));
    table.flagged(
        "s_addc_u32", (site, ir) -> Carried.sum(ir, first(site), second(site), site.scc()));
    table.flagged(
        "s_subb_u32", (site, ir) -> Carried.difference(ir, first(site), second(site), site.scc()));
    table.flagged("s_add_i32", ScalarArithmetic::signedSum);
    table.flagged("s_addk_i32", ScalarArithmetic::signedSum);
    table.flagged("s_sub_i32", ScalarArithmetic::signedDifference);
    for (int count : List.of(1, 2, 3, 4)) {
      table.flagged("s_lshl" + count + "_add_u32", (site, ir) -> shiftedSum(site, ir, count));
    }

    table.binary("s_mul_i32", Builder::mul);
    table.binary("s_mulk_i32", Builder::mul);
    table.binary("s_mul_hi_u32", Builder::mulHighU);
    table.binary("s_mul_hi_i32", Builder::mulHighS);

    table.tested("s_abs_i32", (site, ir) -> List.of(magnitude(ir, first(site))));
    table.testedBinary("s_absdiff_i32", (ir, a, b) -> magnitude(ir, ir.sub(a, b)));
    for (Sign sign : Sign.values()) {
      table.flagged("s_min_" + sign.type(32), (site, ir) -> firstIf(site, Relation.LT, sign));
      table.flagged("s_max_" + sign.type(32), (site, ir) -> firstIf(site, Relation.GT, sign));
    }
  }

  private static Carried signedSum(Site site, Builder ir) {
    Node sum = ir.add(first(site), second(site));
    return new Carried(sum, Dwords.overflowed(ir, first(site), second(site), sum));
  }

  private static Carried signedDifference(Site site, Builder ir) {
    Node difference = ir.sub(first(site), second(site));
    return new Carried(difference, Dwords.overflowed(ir, difference, second(site), first(site)));
  }

  private static Carried shiftedSum(Site site, Builder ir, int count) {
    Carried sum = Carried.sum(ir, ir.shl(first(site), count), second(site));
    return new Carried(sum.value(), ir.or(sum.carry(), ir.test(first(site), ~(-1 >>> count))));
  }

  private static Node magnitude(Builder ir, Node a) {
    return ir.maxS(a, ir.sub(ir.constant(0), a));
  }

  private static Carried firstIf(Site site, Relation relation, Sign sign) {
    Node holds = relation.holds(site.ir(), sign, first(site), second(site));
    return new Carried(site.ir().select(holds, first(site), second(site)), holds);
  }
}
