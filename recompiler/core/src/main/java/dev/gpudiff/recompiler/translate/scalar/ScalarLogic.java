package dev.gpudiff.recompiler.translate.scalar;

import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.source;
import static dev.gpudiff.recompiler.translate.scalar.ScalarTable.zip;

import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Bitwise logic, on registers and on EXEC. Both dwords of a mask get the same plain operations, so
 * that a lane's bit can be followed through them.
 */
final class ScalarLogic {
  private static final Dwords.Binary AND_NOT_FIRST = (ir, a, b) -> ir.and(ir.not(a), b);
  private static final Dwords.Binary OR_NOT_FIRST = (ir, a, b) -> ir.or(ir.not(a), b);
  private static final Dwords.Binary AND_NOT_SECOND = (ir, a, b) -> ir.and(a, ir.not(b));

  private ScalarLogic() {}

  static void addTo(ScalarTable table) {
    for (String type : List.of("_b32", "_b64")) {
      operation(table, "s_and", type, Builder::and);
      operation(table, "s_or", type, Builder::or);
      operation(table, "s_xor", type, Builder::xor);
      operation(table, "s_andn2", type, AND_NOT_SECOND);
      operation(table, "s_orn2", type, (ir, a, b) -> ir.or(a, ir.not(b)));
      operation(table, "s_nand", type, (ir, a, b) -> ir.not(ir.and(a, b)));
      operation(table, "s_nor", type, (ir, a, b) -> ir.not(ir.or(a, b)));
      operation(table, "s_xnor", type, (ir, a, b) -> ir.not(ir.xor(a, b)));
      table.tested(
          "s_not" + type, (site, ir) -> source(site, Role.SRC0).stream().map(ir::not).toList());
      table.define("s_andn1_saveexec" + type, (site, ir) -> saveExec(site, AND_NOT_FIRST));
      table.define("s_orn1_saveexec" + type, (site, ir) -> saveExec(site, OR_NOT_FIRST));
      table.tested("s_andn1_wrexec" + type, (site, ir) -> changeExec(site, AND_NOT_FIRST));
      table.tested("s_andn2_wrexec" + type, (site, ir) -> changeExec(site, AND_NOT_SECOND));
    }
  }

  private static void operation(
      ScalarTable table, String stem, String type, Dwords.Binary function) {
    table.tested(
        stem + type,
        (site, ir) -> zip(ir, source(site, Role.SRC0), source(site, Role.SRC1), function));
    table.define(stem + "_saveexec" + type, (site, ir) -> saveExec(site, function));
  }

  private static void saveExec(Site site, Dwords.Binary function) {
    List<Node> saved = exec(site);
    site.setScc(ScalarTable.isNonZero(site.ir(), changeExec(site, function)));
    site.write(Role.DST, saved);
  }

  private static List<Node> changeExec(Site site, Dwords.Binary function) {
    List<Node> mask = zip(site.ir(), source(site, Role.SRC0), exec(site), function);
    for (int dword = 0; dword < mask.size(); dword++) {
      site.setSgpr(Operand.Sgpr.EXEC_LO + dword, mask.get(dword));
    }
    return mask;
  }

  private static List<Node> exec(Site site) {
    return IntStream.range(0, site.width(Role.DST))
        .mapToObj(dword -> site.sgpr(Operand.Sgpr.EXEC_LO + dword))
        .toList();
  }
}
