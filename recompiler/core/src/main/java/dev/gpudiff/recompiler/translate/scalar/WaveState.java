package dev.gpudiff.recompiler.translate.scalar;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.translate.Site;
import java.util.List;

/** Hardware registers, and the waits and hints that change nothing a program can see. */
final class WaveState {
  private static final int MODE = 1;
  private static final int SH_MEM_BASES = 15;
  private static final int FLAT_SCR_LO = 20;
  private static final int FLAT_SCR_HI = 21;

  private static final int MODE_BITS = 0x3ff | FloatMode.FP16_OVERFLOW;
  private static final BitField ROUNDING = new BitField(MODE, 0, 4);
  private static final BitField DENORMALS = new BitField(MODE, 4, 4);

  private static final List<String> HINTS =
      List.of(
          "s_nop",
          "s_wakeup",
          "s_sleep",
          "s_setprio",
          "s_version",
          "s_clause",
          "s_inst_prefetch",
          "s_icache_inv",
          "s_incperflevel",
          "s_decperflevel",
          "s_ttracedata",
          "s_ttracedata_imm",
          "s_wait_idle",
          "s_waitcnt",
          "s_waitcnt_depctr",
          "s_waitcnt_vscnt",
          "s_waitcnt_vmcnt",
          "s_waitcnt_expcnt",
          "s_waitcnt_lgkmcnt");

  /** Some bits of a hardware register. */
  private record BitField(int register, int offset, int width) {
    static BitField of(Site site) {
      int immediate = site.instruction().field(Field.SIMM16);
      int offset = immediate >> 6 & 31;
      return new BitField(immediate & 63, offset, Math.min((immediate >> 11) + 1, 32 - offset));
    }
  }

  private WaveState() {}

  static void addTo(ScalarTable table) {
    // No debugger is attached, so these never branch.
    for (String flags : List.of("sys", "user", "sys_or_user", "sys_and_user")) {
      table.define("s_cbranch_cdbg" + flags, (site, ir) -> {});
    }
    HINTS.forEach(mnemonic -> table.define(mnemonic, (site, ir) -> {}));
    table.define(
        "s_getreg_b32",
        (site, ir) -> {
          BitField field = BitField.of(site);
          site.result(
              ir.folding().extractU(read(site, field.register()), field.offset(), field.width()));
        });
    for (String mnemonic : List.of("s_setreg_b32", "s_setreg_imm32_b32")) {
      table.define(mnemonic, (site, ir) -> write(site, BitField.of(site), ScalarTable.first(site)));
    }
    table.define("s_round_mode", (site, ir) -> write(site, ROUNDING, ScalarTable.second(site)));
    table.define("s_denorm_mode", (site, ir) -> write(site, DENORMALS, ScalarTable.second(site)));
  }

  private static Node read(Site site, int register) {
    return switch (register) {
      case MODE -> site.mode();
      case SH_MEM_BASES ->
          site.ir().constant(site.arch().sharedAperture() | site.arch().privateAperture() >>> 16);
      case FLAT_SCR_LO -> site.flatScratch().low();
      case FLAT_SCR_HI -> site.flatScratch().high();
      default -> site.ir().constant(0);
    };
  }

  /** Folds, so that a mode which was a constant stays one. */
  private static void write(Site site, BitField field, Node value) {
    Builder ir = site.ir().folding();
    int mask = Arithmetic.lowMask(field.width()) << field.offset();
    Node whole =
        ir.or(
            ir.and(read(site, field.register()), ~mask),
            ir.and(ir.shl(value, field.offset()), mask));
    switch (field.register()) {
      case MODE -> site.setMode(ir.and(whole, MODE_BITS));
      case FLAT_SCR_LO -> site.setFlatScratch(new Pair(whole, site.flatScratch().high()));
      case FLAT_SCR_HI -> site.setFlatScratch(new Pair(site.flatScratch().low(), whole));
      default -> {}
    }
  }
}
