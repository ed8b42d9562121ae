package dev.gpudiff.recompiler.ir;

import java.util.HashMap;
import java.util.Map;

/** Checks the invariants that every pass must keep. */
public final class Verifier {
  private final Dominators dominators;
  private final Map<Node, Block> homes = new HashMap<>();

  private Verifier(Graph graph) {
    dominators = new Dominators(graph);
  }

  /**
   * Throws unless every value is defined before its uses, and phis and branches fit their edges.
   */
  public static void verify(Graph graph) {
    Verifier verifier = new Verifier(graph);
    for (Block block : graph.blocks()) {
      block.phis().forEach(phi -> verifier.homes.put(phi, block));
      for (Node node : block.nodes()) {
        node.inputs().forEach(input -> verifier.requireDefined(input, block));
        verifier.homes.put(node, block);
      }
      require(
          block.conditions().size() == Math.max(0, block.successors().size() - 1),
          block + " has the wrong number of conditions");
      block.conditions().forEach(condition -> verifier.requireDefined(condition, block));
    }
    graph.blocks().forEach(verifier::verifyPhis);
  }

  private void verifyPhis(Block block) {
    for (Node phi : block.phis()) {
      require(
          phi.inputCount() == block.predecessors().size(),
          phi + " does not fit the edges into " + block);
      for (int edge = 0; edge < phi.inputCount(); edge++) {
        require(phi.input(edge).type() == phi.type(), phi + " mixes types");
        requireDefined(phi.input(edge), block.predecessors().get(edge));
      }
    }
  }

  private void requireDefined(Node value, Block user) {
    Block home = homes.get(value);
    require(
        value.isConstant() || home != null && dominators.dominates(home, user),
        value + " is used in " + user + " before it is defined");
  }

  private static void require(boolean condition, String fault) {
    if (!condition) {
      throw new IllegalStateException(fault);
    }
  }
}
