package dev.gpudiff.recompiler.pass;

import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Removes the phis that can only ever have one value, whole cycles of them too. */
public final class TrivialPhis {
  private TrivialPhis() {}

  /**
   * Supposes every phi to be its first forward input, and withdraws that where another input
   * differs.
   */
  public static void remove(Graph graph) {
    Node[] values = new Node[graph.nodeCount()];
    BitSet needed = new BitSet();
    List<Node> phis =
        graph.blocks().stream()
            .flatMap(block -> block.phis().stream())
            .filter(phi -> !phi.isReplaced())
            .toList();
    for (int before = -1; before != needed.cardinality(); ) {
      before = needed.cardinality();
      Arrays.fill(values, null);
      for (Node phi : phis) {
        Node value = needed.get(phi.id()) ? phi : agreed(phi, values);
        values[phi.id()] = value;
        needed.set(phi.id(), value == phi);
      }
      phis.stream().filter(phi -> agreed(phi, values) == phi).forEach(phi -> needed.set(phi.id()));
    }
    phis.stream()
        .filter(phi -> !needed.get(phi.id()))
        .forEach(phi -> phi.replaceWith(values[phi.id()]));
  }

  /** Returns the one value of the inputs that have a value so far, or else the phi itself. */
  private static Node agreed(Node phi, Node[] values) {
    Node agreed = null;
    for (int index = 0; index < phi.inputCount(); index++) {
      Node input = phi.input(index);
      Node value = input.op() == Op.PHI ? values[input.id()] : input;
      if (value != null && agreed != null && value != agreed) {
        return phi;
      }
      agreed = value == null ? agreed : value;
    }
    return agreed == null ? phi : agreed;
  }
}
