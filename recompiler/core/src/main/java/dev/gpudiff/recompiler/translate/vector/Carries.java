package dev.gpudiff.recompiler.translate.vector;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.PairBuilder;
import dev.gpudiff.recompiler.translate.VectorSite;
import dev.gpudiff.recompiler.translate.integer.Carried;
import dev.gpudiff.recompiler.translate.integer.Dwords;

/** The instructions that write a carry mask beside their result. */
final class Carries {
  private Carries() {}

  static void addTo(VectorTable table) {
    table.define(
        "v_add_co_u32",
        (site, ir) -> write(site, Carried.sum(ir, site.source(0), site.source(1)), -1));
    table.define(
        "v_add_co_ci_u32",
        (site, ir) ->
            write(site, Carried.sum(ir, site.source(0), site.source(1), site.maskSource()), -1));
    subtraction(table, "v_sub", 0, 1);
    subtraction(table, "v_subrev", 1, 0);
    table.define("v_mad_u64_u32", Carries::unsignedMad);
    table.define("v_mad_i64_i32", Carries::signedMad);
  }

  private static void subtraction(VectorTable table, String stem, int from, int taken) {
    table.define(
        stem + "_co_u32",
        (site, ir) ->
            write(site, Carried.difference(ir, site.source(from), site.source(taken)), 0));
    table.define(
        stem + "_co_ci_u32",
        (site, ir) ->
            write(
                site,
                Carried.difference(ir, site.source(from), site.source(taken), site.maskSource()),
                0));
  }

  /** Writes both results; {@code limit} is where {@code clamp} stops. */
  private static void write(VectorSite site, Carried result, int limit) {
    Builder ir = site.ir();
    site.result(
        site.clamps()
            ? ir.select(result.carry(), ir.constant(limit), result.value())
            : result.value());
    site.maskResult(result.carry());
  }

  private static void unsignedMad(VectorSite site, Builder ir) {
    PairBuilder pairs = ir.pairs();
    Pair addend = site.pair(2);
    Pair sum = pairs.add(pairs.mulU(site.source(0), site.source(1)), addend);
    Node carry = pairs.ltU(sum, addend);
    site.result(site.clamps() ? pairs.select(carry, pairs.constant(-1), sum) : sum);
    site.maskResult(carry);
  }

  /** The mask gets bit 64 of the exact sum, which is its sign. */
  private static void signedMad(VectorSite site, Builder ir) {
    PairBuilder pairs = ir.pairs();
    Pair addend = site.pair(2);
    Pair product = pairs.mulS(site.source(0), site.source(1));
    Pair sum = pairs.add(product, addend);
    Node overflowed = Dwords.overflowed(ir, product.high(), addend.high(), sum.high());
    Node negative = ir.xor(ir.ltS(sum.high(), 0), overflowed);
    Pair limit =
        pairs.select(negative, pairs.constant(Long.MIN_VALUE), pairs.constant(Long.MAX_VALUE));
    site.result(site.clamps() ? pairs.select(overflowed, limit, sum) : sum);
    site.maskResult(negative);
  }
}
