package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.translate.Site;
import java.util.List;

/**
 * The fields of a buffer descriptor. The bits that none of these reads are reserved, and ignored.
 */
record Descriptor(Builder ir, List<Node> dwords) {
  private static final int BASE_HIGH = 0xffff;

  /**
   * Returns an instruction's descriptor, with a folding builder for all that is derived from it.
   */
  static Descriptor of(Site site) {
    return new Descriptor(site.ir().folding(), site.dwords(Role.BASE, 4));
  }

  Pair base() {
    return new Pair(dwords.get(0), ir.and(dwords.get(1), BASE_HIGH));
  }

  Node stride() {
    return ir.extractU(shape(1), 16, 14);
  }

  Node isSwizzled() {
    return ir.ltS(shape(1), 0);
  }

  Node records() {
    return shape(2);
  }

  /** Returns what a formatted load gives to a component of its result. */
  Node select(int component) {
    return ir.extractU(shape(3), 3 * component, 3);
  }

  /** Returns whether the selects are x, y, z and w, in that order. */
  Node selectsInOrder() {
    return ir.eq(ir.extractU(shape(3), 0, 12), 0xfac);
  }

  Node format() {
    return ir.extractU(shape(3), 12, 7);
  }

  /** Returns the base-2 logarithm of how many records a swizzle interleaves. */
  Node indexStrideBits() {
    return ir.add(ir.extractU(shape(3), 21, 2), 3);
  }

  Node addsLane() {
    return ir.test(shape(3), 1 << 23);
  }

  Node boundsMode() {
    return ir.extractU(shape(3), 28, 2);
  }

  Node isBuffer() {
    return ir.ltU(shape(3), 1 << 30);
  }

  /** Returns a dword for reading anything but the base address. */
  private Node shape(int index) {
    Node dword = dwords.get(index);
    return dword.isConstant() ? dword : ir.numbered(Op.SHAPE, index == 1 ? ~BASE_HIGH : -1, dword);
  }
}
