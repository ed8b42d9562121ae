package dev.gpudiff.recompiler.translate.integer;

import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.Site;

/** How much of M0 an instruction adds to the numbers of its registers. */
public enum RelativeIndex {
  NONE(0, 0),
  WHOLE(0, 32),
  LOW_FIELD(0, 10),
  HIGH_FIELD(16, 10);

  private final int offset;
  private final int width;

  RelativeIndex(int offset, int width) {
    this.offset = offset;
    this.width = width;
  }

  /** Returns the number of the register that an operand reaches. */
  public Node register(Site site, Role role) {
    Builder ir = site.ir().folding();
    return ir.add(ir.extractU(site.sgpr(Operand.Sgpr.M0), offset, width), site.index(role));
  }
}
