package dev.gpudiff.recompiler.memory;

import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.UnsupportedException;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the mapped range of a guest address. */
final class RangeTable {
  /** No element of a shared look-up is further than this from its address. */
  static final int SPAN_BYTES = 256;

  private final MemoryPlan plan;

  RangeTable(MemoryPlan plan) {
    this.plan = plan;
  }

  /** Returns whether at most one range can lie under a span, which a shared look-up relies on. */
  boolean allowsSpans() {
    List<GuestRange> ranges = plan.request().memory();
    return IntStream.range(1, ranges.size())
        .allMatch(
            index ->
                ranges.get(index).address()
                        - ranges.get(index - 1).address()
                        - ranges.get(index - 1).size()
                    >= SPAN_BYTES);
  }

  /** Looks up the range that holds any byte from an address to {@code reach} bytes after it. */
  Window find(Builder ir, Pair address, int reach) {
    Pair last = ir.pairs().add(address, reach);
    return Window.of(
            ir.call("find-range", this::search, last.low(), last.high(), ir.constant(reach)))
        .moved(ir, -reach);
  }

  private List<Node> search(Builder ir, List<Node> arguments) {
    List<Node> found = null;
    for (int range = 0; range < plan.request().memory().size(); range++) {
      int first = plan.row(range);
      List<Node> row =
          IntStream.range(first, plan.row(range + 1))
              .mapToObj(word -> ir.numbered(Op.PARAMETER, word))
              .toList();
      Pair offset = ir.pairs().sub(Pair.at(arguments, 0), Pair.at(row, 0));
      Node hit =
          ir.and(
              ir.eq(offset.high(), 0), ir.ltU(offset.low(), ir.add(row.get(2), arguments.get(2))));
      List<Node> here = new Window(offset.low(), row.get(2), Pair.at(row, 3)).dwords();
      // A miss lands far outside the first range.
      List<Node> otherwise =
          found != null
              ? found
              : new Window(ir.constant(0xc000_0000), row.get(2), Pair.at(row, 3)).dwords();
      found =
          IntStream.range(0, here.size())
              .mapToObj(part -> ir.select(hit, here.get(part), otherwise.get(part)))
              .toList();
    }
    if (found == null) {
      throw new UnsupportedException("a memory access with no guest memory");
    }
    return found;
  }
}
