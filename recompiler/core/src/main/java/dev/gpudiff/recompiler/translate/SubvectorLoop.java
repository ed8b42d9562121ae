package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Operand.Sgpr;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/**
 * The two branches that run a loop's body for each half of a wave64 in turn. Their register holds
 * the half of EXEC that is waiting.
 */
final class SubvectorLoop {
  private SubvectorLoop() {}

  /** Starts with the lower half, if it has an active lane. Returns whether the loop is skipped. */
  static Node begin(Site site) {
    Builder ir = site.ir();
    Node low = site.sgpr(Sgpr.EXEC_LO);
    Node high = site.sgpr(Sgpr.EXEC_HI);
    Node skipped = ir.eq(ir.or(low, high), 0);
    Node lowRuns = ir.ne(low, 0);
    site.result(ir.select(skipped, site.read(Role.SRC0), ir.orZero(lowRuns, high)));
    site.setSgpr(Sgpr.EXEC_HI, ir.select(lowRuns, ir.constant(0), high));
    return skipped;
  }

  /** Goes on to the upper half, or restores EXEC. Returns whether the body runs again. */
  static Node end(Site site) {
    Builder ir = site.ir();
    Node low = site.sgpr(Sgpr.EXEC_LO);
    Node high = site.sgpr(Sgpr.EXEC_HI);
    Node waiting = site.read(Role.SRC0);
    Node highRan = ir.ne(high, 0);
    Node again = ir.and(ir.not(highRan), ir.ne(waiting, 0));
    site.result(ir.select(again, low, waiting));
    site.setSgpr(Sgpr.EXEC_LO, ir.select(highRan, waiting, ir.orZero(ir.not(again), low)));
    site.setSgpr(Sgpr.EXEC_HI, ir.select(again, waiting, high));
    return again;
  }
}
