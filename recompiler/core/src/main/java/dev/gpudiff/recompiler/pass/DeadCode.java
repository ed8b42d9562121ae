package dev.gpudiff.recompiler.pass;

import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Drops the results of vector instructions that reach neither memory nor a branch. */
public final class DeadCode {
  public static final String NAME = "dead-code";

  private DeadCode() {}

  public static void run(Graph graph, Rewrites rewrites) {
    List<Node> nodes = graph.nodes();
    BitSet needed =
        Graph.neededBy(
            Stream.concat(
                    nodes.stream().filter(Node::hasEffect),
                    graph.blocks().stream().flatMap(block -> block.conditions().stream()))
                .toList());
    for (Node node : nodes) {
      if (node.isKept() && !needed.get(node.id()) && rewrites.apply(NAME, node.guestOffset())) {
        node.setKept(false);
      }
    }
  }
}
