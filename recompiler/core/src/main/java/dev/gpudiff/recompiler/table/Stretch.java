package dev.gpudiff.recompiler.table;

import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.HostAtomic;
import dev.gpudiff.recompiler.ir.ImageCall;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Table;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.ir.Update;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Blocks that a table can stand for. The wave enters at the first, leaves from the last, and in
 * between only goes forward and meets no barrier.
 *
 * @param inLoop whether the wave may come to it again
 */
record Stretch(List<Block> blocks, boolean inLoop) {
  /** Returns the longest stretches. Code that no table can hold is first given its own blocks. */
  static List<Stretch> allOf(Graph graph) {
    isolateMisfits(graph);
    List<Block> blocks = graph.blocks();
    Map<Block, Integer> places = new HashMap<>();
    blocks.forEach(block -> places.put(block, places.size()));
    ToIntFunction<Block> place = block -> Objects.requireNonNull(places.get(block));
    BitSet looped = new BitSet();
    for (Block block : blocks) {
      block.successors().stream()
          .mapToInt(place)
          .filter(target -> target <= place.applyAsInt(block))
          .forEach(target -> looped.set(target, place.applyAsInt(block) + 1));
    }
    List<Stretch> stretches = new ArrayList<>();
    for (int first = 1; first < blocks.size(); first++) {
      if (fits(blocks.get(first))) {
        int last = lastFrom(first, blocks, place);
        stretches.add(new Stretch(List.copyOf(blocks.subList(first, last + 1)), looped.get(first)));
        first = last;
      }
    }
    return stretches;
  }

  private static int lastFrom(int first, List<Block> blocks, ToIntFunction<Block> place) {
    int last = first;
    int farthest = first;
    boolean mayHaveEnded = false;
    for (int next = first + 1; next < blocks.size(); next++) {
      Block before = blocks.get(next - 1);
      Block block = blocks.get(next);
      IntSummaryStatistics onward =
          before.successors().stream().mapToInt(place).summaryStatistics();
      IntSummaryStatistics from = block.predecessors().stream().mapToInt(place).summaryStatistics();
      if (before.endsInBarrier()
          || onward.getMin() < next
          || from.getMin() < first
          || from.getMax() >= next
          || !fits(block)) {
        break;
      }
      farthest = Math.max(farthest, onward.getMax());
      mayHaveEnded |= before.successors().isEmpty();
      if (farthest == next && (!mayHaveEnded || block.successors().isEmpty())) {
        last = next;
      }
    }
    return last;
  }

  private static void isolateMisfits(Graph graph) {
    List<Block> all = new ArrayList<>();
    for (Block whole : graph.blocks()) {
      Deque<Block> pieces = new ArrayDeque<>();
      List<Node> nodes = whole.nodes();
      for (int index = nodes.size() - 1; index > 0; index--) {
        if (fits(nodes.get(index)) != fits(nodes.get(index - 1))) {
          pieces.push(whole.splitAt(index));
        }
      }
      all.add(whole);
      all.addAll(pieces);
    }
    graph.blocks().clear();
    graph.blocks().addAll(all);
  }

  private static boolean fits(Block block) {
    return Stream.concat(block.phis().stream(), block.nodes().stream()).allMatch(Stretch::fits);
  }

  /** A cell holds a dword. A retried atomic is a loop, which some drivers enter at every step. */
  private static boolean fits(Node node) {
    if (node.op() == Op.PART) {
      return fits(node.input(0));
    }
    Object detail = node.detail().orElse(null);
    return node.type() != Type.F64
        && node.inputCount() <= Table.PER_LANE_MODES
        && node.inputs().stream().noneMatch(input -> input.type() == Type.F64)
        && !(detail instanceof HostAtomic host && host.update() instanceof Update.Computed)
        && !(detail instanceof ImageCall.Atomic image && image.update() instanceof Update.Computed);
  }

  Block first() {
    return blocks.get(0);
  }

  Block last() {
    return blocks.get(blocks.size() - 1);
  }

  /** Returns what it computes. The first block's phis are given to it. */
  Stream<Node> nodes() {
    return Stream.concat(
        blocks.stream().skip(1).flatMap(block -> block.phis().stream()),
        blocks.stream().flatMap(block -> block.nodes().stream()));
  }
}
