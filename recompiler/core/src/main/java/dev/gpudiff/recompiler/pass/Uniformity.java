package dev.gpudiff.recompiler.pass;

import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Routine;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Which nodes have a value, or an effect, for each lane, and which have one for the whole wave. */
public final class Uniformity {
  private final BitSet perLane = new BitSet();

  /**
   * Analyses a graph.
   *
   * @param sources the operations that differ by lane whatever their inputs
   */
  private Uniformity(Graph graph, Set<Op> sources) {
    List<Node> nodes = graph.nodes();
    for (int before = -1; before != perLane.cardinality(); ) {
      before = perLane.cardinality();
      for (Node node : nodes) {
        if (!isPerLane(node)
            && !gathers(node)
            && (readsPerLane(node) || sources.contains(node.op()) || writes(node))) {
          perLane.set(node.id());
        }
      }
    }
  }

  /** Finds what can differ within a wave. */
  public static Uniformity inWave(Graph graph) {
    return new Uniformity(graph, EnumSet.of(Op.LANE_ID, Op.LANE_BIT, Op.SHUFFLE, Op.LANE_CELL));
  }

  /** Finds what can differ within a workgroup, in a graph that gathers nothing from the wave. */
  public static Uniformity inWorkgroup(Graph graph) {
    return new Uniformity(graph, EnumSet.of(Op.LANE_ID, Op.WAVE_ID));
  }

  public boolean isPerLane(Node node) {
    return perLane.get(node.id());
  }

  /** Returns whether a node makes one value of those of all lanes. */
  public static boolean gathers(Node node) {
    return node.op() == Op.BALLOT || node.op() == Op.READ_LANE;
  }

  private boolean readsPerLane(Node node) {
    for (int index = 0; index < node.inputCount(); index++) {
      if (isPerLane(node.input(index))) {
        return true;
      }
    }
    return false;
  }

  private static boolean writes(Node node) {
    return switch (node.op()) {
      case STORE, ATOMIC, HOST_STORE, HOST_ATOMIC, IMAGE_WRITE -> true;
      case CALL ->
          node.hasEffect()
              && node.detail(Routine.class).body().stream().anyMatch(Uniformity::writes);
      default -> false;
    };
  }
}
