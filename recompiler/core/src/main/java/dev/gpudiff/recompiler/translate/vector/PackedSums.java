package dev.gpudiff.recompiler.translate.vector;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.translate.VectorSite;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import dev.gpudiff.recompiler.translate.integer.Sign;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Instructions that work across the fields of a dword: dot products, differences and averages. */
final class PackedSums {
  private PackedSums() {}

  static void addTo(VectorTable table) {
    for (Sign sign : Sign.values()) {
      String types = sign.type(32) + "_";
      table.saturating(
          "v_dot2_" + types + sign.type(16), sign, (site, ir) -> halfDot(site, ir, sign));
      table.saturating(
          "v_dot4_" + types + sign.type(8), sign, (site, ir) -> dot(site, ir, sign, 8));
      table.saturating(
          "v_dot8_" + types + sign.type(4), sign, (site, ir) -> dot(site, ir, sign, 4));
    }
    table.saturating("v_dot4c_i32_i8", Sign.SIGNED, (site, ir) -> dot(site, ir, Sign.SIGNED, 8));

    accumulating(table, "v_sad_u8", PackedSums::byteDistances);
    accumulating(table, "v_sad_hi_u8", (ir, a, b) -> ir.shl(byteDistances(ir, a, b), 16));
    accumulating(
        table, "v_sad_u16", (ir, a, b) -> sum(ir, Sign.UNSIGNED, 16, a, b, PackedSums::distance));
    accumulating(table, "v_sad_u32", PackedSums::distance);
    accumulating(table, "v_msad_u8", PackedSums::maskedByteDistances);
    table.define(
        "v_qsad_pk_u16_u8", (site, ir) -> slideIntoHalves(site, PackedSums::byteDistances));
    table.define(
        "v_mqsad_pk_u16_u8", (site, ir) -> slideIntoHalves(site, PackedSums::maskedByteDistances));
    table.define("v_mqsad_u32_u8", PackedSums::slideIntoDwords);

    table.ternary("v_lerp_u8", PackedSums::byteAverages);
  }

  private static void accumulating(VectorTable table, String mnemonic, Dwords.Binary term) {
    table.saturating(
        mnemonic,
        Sign.UNSIGNED,
        (site, ir) ->
            exactSum(
                ir, Sign.UNSIGNED, term.apply(ir, site.source(0), site.source(1)), site.source(2)));
  }

  private static Pair exactSum(Builder ir, Sign sign, Node a, Node b) {
    return ir.pairs().add(sign.widen(ir, a), sign.widen(ir, b));
  }

  /** Sums a function of each pair of fields. */
  private static Node sum(Builder ir, Sign sign, int bits, Node a, Node b, Dwords.Binary term) {
    return IntStream.range(0, 32 / bits)
        .mapToObj(
            n ->
                term.apply(
                    ir, sign.field(ir, a, n * bits, bits), sign.field(ir, b, n * bits, bits)))
        .reduce(ir::add)
        .orElseThrow();
  }

  private static Pair dot(VectorSite site, Builder ir, Sign sign, int bits) {
    return exactSum(
        ir,
        sign,
        sum(ir, sign, bits, site.source(0), site.source(1), Builder::mul),
        site.source(2));
  }

  private static Pair halfDot(VectorSite site, Builder ir, Sign sign) {
    Pair sum = sign.widen(ir, site.source(2));
    for (Field picks : List.of(Field.OP_SEL, Field.OP_SEL_HI)) {
      Halves halves = new Halves(site, picks);
      sum =
          ir.pairs()
              .add(sum, sign.widen(ir, ir.mul(halves.source(sign, 0), halves.source(sign, 1))));
    }
    return sum;
  }

  private static Node distance(Builder ir, Node a, Node b) {
    return ir.sub(ir.maxU(a, b), ir.minU(a, b));
  }

  private static Node byteDistances(Builder ir, Node a, Node b) {
    return sum(ir, Sign.UNSIGNED, 8, a, b, PackedSums::distance);
  }

  private static Node maskedByteDistances(Builder ir, Node a, Node b) {
    return sum(
        ir, Sign.UNSIGNED, 8, a, b, (unused, x, y) -> ir.orZero(ir.ne(y, 0), distance(ir, x, y)));
  }

  /** Compares the second source with the dword that starts at byte {@code n} of the first. */
  private static Node slid(VectorSite site, int n, Dwords.Binary distances) {
    Builder ir = site.ir();
    return distances.apply(ir, ir.pairs().funnel(site.pair(0), ir.constant(8 * n)), site.source(1));
  }

  private static void slideIntoHalves(VectorSite site, Dwords.Binary distances) {
    Builder ir = site.ir();
    List<Node> sums = new ArrayList<>();
    for (int n = 0; n < 4; n++) {
      Node addend = ir.extractU(site.pair(2).dwords().get(n / 2), n % 2 * 16, 16);
      Node sum = ir.add(slid(site, n, distances), addend);
      sums.add(site.clamps() ? Sign.UNSIGNED.saturate(ir, sum, 16) : sum);
    }
    site.result(
        new Pair(
            Dwords.pack(ir, sums.get(0), sums.get(1)), Dwords.pack(ir, sums.get(2), sums.get(3))));
  }

  private static void slideIntoDwords(VectorSite site, Builder ir) {
    List<Node> sums = new ArrayList<>();
    for (int n = 0; n < 4; n++) {
      Node distances = slid(site, n, PackedSums::maskedByteDistances);
      Pair exact = exactSum(ir, Sign.UNSIGNED, distances, site.site().read(Role.SRC2, n));
      sums.add(VectorTable.narrow(site, Sign.UNSIGNED, exact));
    }
    site.site().write(Role.DST, sums);
  }

  /** Averages all four bytes at once; an odd sum rounds up where the third source's byte is odd. */
  private static Node byteAverages(Builder ir, Node a, Node b, Node rounding) {
    Node different = ir.xor(a, b);
    Node roundedDown = ir.add(ir.and(a, b), ir.and(ir.shr(different, 1), 0x7f7f_7f7f));
    return ir.add(roundedDown, ir.and(ir.and(different, rounding), 0x0101_0101));
  }
}
