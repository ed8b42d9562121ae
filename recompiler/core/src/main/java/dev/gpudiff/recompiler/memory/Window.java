package dev.gpudiff.recompiler.memory;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import java.util.List;

/**
 * A byte of host memory, as an offset into a stretch that may not hold it.
 *
 * @param base where the stretch starts: a byte index, or a device address
 */
record Window(Node offset, Node size, Pair base) {
  static Window of(List<Node> dwords) {
    return new Window(dwords.get(0), dwords.get(1), Pair.at(dwords, 2));
  }

  List<Node> dwords() {
    return List.of(offset, size, base.low(), base.high());
  }

  Window moved(Builder ir, int bytes) {
    return new Window(ir.add(offset, bytes), size, base);
  }
}
