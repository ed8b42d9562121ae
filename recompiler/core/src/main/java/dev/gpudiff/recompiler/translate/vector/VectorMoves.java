package dev.gpudiff.recompiler.translate.vector;

import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Variant;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.Translations;
import dev.gpudiff.recompiler.translate.VectorSite;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import dev.gpudiff.recompiler.translate.integer.RelativeIndex;
import java.util.List;

/** Moves within a lane: plain, conditional and relative. */
final class VectorMoves {
  private VectorMoves() {}

  static void addTo(VectorTable table) {
    Translations translations = table.translations();
    for (String mnemonic : List.of("v_nop", "v_pipeflush", "v_clrexcp")) {
      translations.define(mnemonic, site -> {});
    }
    table.unary("v_mov_b32", (ir, a) -> a);
    table.define(
        "v_cndmask_b32",
        (site, ir) -> site.result(ir.select(site.maskSource(), site.source(1), site.source(0))));
    translations.define(
        "v_swap_b32",
        site -> {
          Node displaced = site.read(Role.DST);
          site.result(site.read(Role.SRC0));
          site.write(Role.SRC0, List.of(displaced));
        });

    translations.define("v_movreld_b32", site -> moveTo(site, RelativeIndex.WHOLE));
    translations.define(
        "v_movrels_b32", site -> move(site, RelativeIndex.WHOLE, RelativeIndex.NONE));
    translations.define(
        "v_movrelsd_b32", site -> move(site, RelativeIndex.WHOLE, RelativeIndex.WHOLE));
    translations.define(
        "v_movrelsd_2_b32", site -> move(site, RelativeIndex.LOW_FIELD, RelativeIndex.HIGH_FIELD));
    translations.define("v_swaprel_b32", VectorMoves::swapRelative);
  }

  private static void move(Site site, RelativeIndex from, RelativeIndex to) {
    site.substitute(Role.SRC0, read(site, from.register(site, Role.SRC0)));
    moveTo(site, to);
  }

  private static void moveTo(Site site, RelativeIndex to) {
    Node register = to.register(site, Role.DST);
    if (site.instruction().variant() == Variant.SDWA) {
      site.substitute(Role.DST, read(site, register));
    }
    VectorSite vector = new VectorSite(site);
    write(site, register, vector.enabled(), vector.placed(vector.source(0)));
  }

  private static void swapRelative(Site site) {
    Node from = RelativeIndex.LOW_FIELD.register(site, Role.SRC0);
    Node to = RelativeIndex.HIGH_FIELD.register(site, Role.DST);
    Node displaced = read(site, to);
    write(site, to, site.exec(), read(site, from));
    write(site, from, site.exec(), displaced);
  }

  private static Node read(Site site, Node register) {
    return Dwords.pick(
        site.ir().folding(), register, site.environment().program().vgprs(), site::vgpr);
  }

  private static void write(Site site, Node register, Node enabled, Node value) {
    Builder ir = site.ir().folding();
    for (int vgpr = 0; vgpr < site.environment().program().vgprs(); vgpr++) {
      if (!enabled.is(0) && Dwords.mayEqual(register, vgpr)) {
        site.setVgpr(vgpr, ir.and(enabled, ir.eq(register, vgpr)), value);
      }
    }
  }
}
