package dev.gpudiff.recompiler.pass;

import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import java.util.List;
import java.util.function.BiFunction;

/** The walk that most passes share: each node in order, with a builder that inserts before it. */
public final class Rebuild {
  private Rebuild() {}

  /** Replaces each node with what the step returns, which may be the node itself. */
  public static void graph(Graph graph, BiFunction<Node, Builder, Node> step) {
    graph.blocks().forEach(block -> block(graph, block, step));
  }

  /** The same for one block. */
  public static void block(Graph graph, Block block, BiFunction<Node, Builder, Node> step) {
    List<Node> old = List.copyOf(block.nodes());
    block.nodes().clear();
    for (Node node : old) {
      Node result =
          node.isReplaced()
              ? node.current()
              : step.apply(node, new Builder(graph, block.nodes(), node.guestOffset()));
      if (result == node) {
        block.nodes().add(node);
      } else if (!node.isReplaced()) {
        node.replaceWith(result);
      }
    }
  }
}
