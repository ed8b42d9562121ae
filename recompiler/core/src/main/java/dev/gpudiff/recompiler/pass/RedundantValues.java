package dev.gpudiff.recompiler.pass;

import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Dominators;
import dev.gpudiff.recompiler.ir.Expression;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reuses a pure value that was already computed in a dominating block, or earlier in the same one.
 */
public final class RedundantValues {
  public static final String NAME = "redundant-values";

  private record Computed(Node node, Block block) {}

  private RedundantValues() {}

  public static void run(Graph graph, Rewrites rewrites) {
    Dominators dominators = new Dominators(graph);
    Map<Expression, List<Computed>> computed = new HashMap<>();
    for (Block block : graph.blocks()) {
      Rebuild.block(
          graph,
          block,
          (node, ir) -> {
            if (!node.isPure()) {
              return node;
            }
            List<Computed> twins =
                computed.computeIfAbsent(Expression.of(node), key -> new ArrayList<>());
            for (Computed twin : twins) {
              if (dominators.dominates(twin.block(), block)) {
                return rewrites.apply(NAME, node.guestOffset()) ? twin.node() : node;
              }
            }
            twins.add(new Computed(node, block));
            return node;
          });
    }
  }
}
