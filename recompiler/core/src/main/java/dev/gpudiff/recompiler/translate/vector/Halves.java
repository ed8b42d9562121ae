package dev.gpudiff.recompiler.translate.vector;

import dev.gpudiff.isa.Field;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.VectorSite;
import dev.gpudiff.recompiler.translate.integer.Sign;

/**
 * The sources of one 16-bit result: that of a 16-bit instruction, or one half of a packed one's.
 *
 * @param picks the field whose bit n gives source n its high half
 */
record Halves(VectorSite site, Field picks) {
  private static final int WIDE_FACTOR_BITS = 24;

  Builder ir() {
    return site.ir();
  }

  /** Returns a source, extended to a dword. */
  Node source(Sign sign, int n) {
    Node dword = site.dword(n);
    if (site.bit(picks, n)) {
      return sign.shiftRight(ir(), dword, ir().constant(16));
    }
    return sign == Sign.SIGNED ? ir().extractS(dword, 0, 16) : ir().and(dword, 0xffff);
  }

  /** Returns the shift count in the first source. */
  Node count() {
    Builder folding = ir().folding();
    return folding.extractU(site.dword(0), site.bit(picks, 0) ? 16 : 0, 4);
  }

  /**
   * Returns a dword whose low half is that of the first two sources' product.
   *
   * <p>AMD's Windows driver drops the cut to 16 bits when it can prove that both factors fit in 16
   * bits. The workaround reads them wider, which leaves the low half as it is.
   */
  Node lowProduct() {
    return site.site().apply("wide-multiply-factors")
        ? ir().mul(wideFactor(0), wideFactor(1))
        : ir().mul(source(Sign.UNSIGNED, 0), source(Sign.UNSIGNED, 1));
  }

  /** Saturates an exact result under {@code clamp}. */
  Node clamped(Sign sign, Node exact) {
    return site.clamps() ? sign.saturate(ir(), exact, 16) : exact;
  }

  private Node wideFactor(int n) {
    Node dword = site.dword(n);
    return ir().extractU(site.bit(picks, n) ? ir().shr(dword, 16) : dword, 0, WIDE_FACTOR_BITS);
  }
}
