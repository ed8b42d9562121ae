package dev.gpudiff.recompiler.translate.scalar;

import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.second;
import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.source;

import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import dev.gpudiff.recompiler.translate.integer.RelativeIndex;
import java.util.List;
import java.util.stream.IntStream;

/** Scalar moves: plain, conditional and relative. */
final class ScalarMoves {
  /** Relative indexing reaches the numbered registers, which end where VCC begins. */
  private static final int SGPRS = Operand.Sgpr.VCC_LO;

  private ScalarMoves() {}

  static void addTo(ScalarTable table) {
    for (String type : List.of("_b32", "_b64")) {
      table.define("s_mov" + type, (site, ir) -> site.write(Role.DST, source(site, Role.SRC0)));
      table.define("s_cmov" + type, (site, ir) -> select(site, source(site, Role.SRC0), Role.DST));
      table.define(
          "s_cselect" + type, (site, ir) -> select(site, source(site, Role.SRC0), Role.SRC1));
      table.define(
          "s_movrels" + type, (site, ir) -> site.write(Role.DST, read(site, RelativeIndex.WHOLE)));
      table.define(
          "s_movreld" + type,
          (site, ir) -> write(site, RelativeIndex.WHOLE, source(site, Role.SRC0)));
    }
    table.define(
        "s_movrelsd_2_b32",
        (site, ir) -> write(site, RelativeIndex.HIGH_FIELD, read(site, RelativeIndex.LOW_FIELD)));
    table.define("s_movk_i32", (site, ir) -> site.result(second(site)));
    table.define("s_cmovk_i32", (site, ir) -> select(site, List.of(second(site)), Role.DST));
    table.define("s_getpc_b64", (site, ir) -> site.write(Role.DST, site.nextAddress().dwords()));
  }

  private static void select(Site site, List<Node> chosen, Role otherwise) {
    site.write(
        Role.DST,
        ScalarTable.zip(
            site.ir(), chosen, source(site, otherwise), (ir, a, b) -> ir.select(site.scc(), a, b)));
  }

  private static List<Node> read(Site site, RelativeIndex index) {
    Builder ir = site.ir().folding();
    Node first = index.register(site, Role.SRC0);
    return IntStream.range(0, site.width(Role.DST))
        .mapToObj(dword -> Dwords.pick(ir, ir.add(first, dword), SGPRS, site::sgpr))
        .toList();
  }

  private static void write(Site site, RelativeIndex index, List<Node> dwords) {
    Builder ir = site.ir().folding();
    Node first = index.register(site, Role.DST);
    for (int sgpr = 0; sgpr < SGPRS; sgpr++) {
      for (int dword = 0; dword < dwords.size(); dword++) {
        if (Dwords.mayEqual(first, sgpr - dword)) {
          site.setSgpr(
              sgpr, ir.select(ir.eq(first, sgpr - dword), dwords.get(dword), site.sgpr(sgpr)));
        }
      }
    }
  }
}
