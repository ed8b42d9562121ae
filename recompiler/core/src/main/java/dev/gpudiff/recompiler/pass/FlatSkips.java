package dev.gpudiff.recompiler.pass;

import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Compilers branch around a block when no lane is active in it, which needs the whole wave's EXEC.
 * Where running the block with no lane active provably leaves everything as the branch would, the
 * branch goes and the blocks are joined.
 */
public final class FlatSkips {
  public static final String NAME = "flat-skips";

  private final Builder scratch;
  private final Map<Node, Node> whenEmpty = new HashMap<>();

  private FlatSkips(Graph graph) {

    scratch = new Builder(graph, new ArrayList<>(), -1).folding();
  }

  /** Goes from the last block to the first, so that inner branches go before those around them. */
  public static void run(Graph graph, Rewrites rewrites) {
    Set<Block> absorbed = new HashSet<>();
    for (int index = graph.blocks().size() - 1; index > 0; index--) {
      Block block = graph.blocks().get(index);
      if (block.conditions().size() == 1 && new FlatSkips(graph).flatten(block, rewrites)) {
        while (block.successors().size() == 1
            && !block.endsInBarrier()
            && block.successors().get(0).predecessors().size() == 1) {
          absorbed.add(block.absorbSuccessor());
        }
      }
    }
    graph.blocks().removeAll(absorbed);
    TrivialPhis.remove(graph);
  }

  private boolean flatten(Block block, Rewrites rewrites) {
    Node condition = block.conditions().get(0);
    boolean negated = condition.op() == Op.BOOL_NOT;
    Node test = negated ? condition.input(0) : condition;
    Block join = block.successors().get(negated ? 1 : 0);
    Block skipped = block.successors().get(negated ? 0 : 1);
    if (test.op() != Op.EQ
        || !test.input(1).is(0)
        || skipped.predecessors().size() != 1
        || !skipped.successors().equals(List.of(join))
        || skipped.endsInBarrier()) {
      return false;
    }
    Node mask = test.input(0);
    Stream.concat(Stream.of(mask), mask.op() == Op.OR ? mask.inputs().stream() : Stream.empty())
        .forEach(dword -> whenEmpty.put(dword, scratch.constant(0)));
    for (Node node : skipped.nodes()) {
      if (node.hasEffect() && !(Ordering.isAccess(node) && valueOf(node.input(2)).is(0))) {
        return false;
      }
      whenEmpty.put(node, evaluate(node));
    }
    int direct = join.predecessors().indexOf(block);
    int through = join.predecessors().indexOf(skipped);
    if (join.phis().stream()
            .anyMatch(phi -> valueOf(phi.input(direct)) != valueOf(phi.input(through)))
        || !rewrites.apply(NAME, condition.guestOffset())) {
      return false;
    }
    block.conditions().clear();
    block.unlink(join);
    return true;
  }

  /** Returns what a node of the skipped block comes to when the mask is empty. */
  private Node evaluate(Node node) {
    List<Node> inputs = node.inputs().stream().map(this::valueOf).toList();
    if (node.op() == Op.BALLOT && inputs.get(0).is(0)) {
      return scratch.constant(0);
    }
    if (!Arithmetic.covers(node.op())) {
      return valueOf(node);
    }
    return scratch.node(node.op(), node.type(), 0, null, inputs);
  }

  private Node valueOf(Node node) {
    if (node.op() == Op.LANE_BIT
        && node.inputs().stream().allMatch(dword -> valueOf(dword).is(0))) {
      return scratch.bool(false);
    }
    return whenEmpty.getOrDefault(node, node);
  }
}
