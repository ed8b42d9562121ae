package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.translate.Site;
import java.util.List;

/**
 * The fields of a buffer descriptor. The bits that none of these reads are reserved, and ignored.
 */
record Descriptor(Builder ir, List<Node> dwords) {
  /**
   * Returns an instruction's descriptor, with a folding builder for all that is derived from it.
   */
  static Descriptor of(Site site) {
    return new Descriptor(site.ir().folding(), site.dwords(Role.BASE, 4));
  }

  Pair base() {
    return new Pair(dwords.get(0), ir.and(dwords.get(1), 0xffff));
  }

  Node stride() {
    return ir.extractU(dwords.get(1), 16, 14);
  }

  Node isSwizzled() {
    return ir.ltS(dwords.get(1), 0);
  }

  Node records() {
    return dwords.get(2);
  }

  /** Returns what a formatted load gives to a component of its result. */
  Node select(int component) {
    return ir.extractU(dwords.get(3), 3 * component, 3);
  }

  Node format() {
    return ir.extractU(dwords.get(3), 12, 7);
  }

  /** Returns the base-2 logarithm of how many records a swizzle interleaves. */
  Node indexStrideBits() {
    return ir.add(ir.extractU(dwords.get(3), 21, 2), 3);
  }

  Node addsLane() {
    return ir.test(dwords.get(3), 1 << 23);
  }

  Node boundsMode() {
    return ir.extractU(dwords.get(3), 28, 2);
  }
}
