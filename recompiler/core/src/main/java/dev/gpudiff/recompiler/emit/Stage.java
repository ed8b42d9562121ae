package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.pass.Uniformity;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A part of a block: uniform nodes, and then one pass over an invocation's lanes. Passes are as
 * long as they can be, since drivers are slow to compile many loops. One ends only where a lane
 * needs what the whole wave did: a gathered value, another lane's register, or its memory accesses.
 *
 * @param lanes per-lane nodes, and those that gather from them
 * @param writesPhis whether the pass ends by writing the successors' per-lane phis
 */
record Stage(List<Node> uniform, List<Node> lanes, boolean writesPhis) {
  /** Cuts a block into stages; {@code phiInputs} are the values that it hands to per-lane phis. */
  static List<Stage> cut(Block block, Uniformity uniformity, List<Node> phiInputs) {
    Cutter cutter = new Cutter();
    for (Node node : block.nodes()) {
      if (!node.op().isLeaf()) {
        cutter.place(node, uniformity.isPerLane(node) || Uniformity.gathers(node));
      }
    }
    if (phiInputs.stream().anyMatch(cutter.late::contains)
        || !phiInputs.isEmpty()
            && cutter.lanes.stream()
                .anyMatch(node -> node.op() == Op.SHUFFLE && node.input(0).op() == Op.PHI)) {
      cutter.endStage(false);
    }
    cutter.endStage(!phiInputs.isEmpty());
    cutter.endStage(false);
    return cutter.stages;
  }

  private static final class Cutter {
    private final List<Stage> stages = new ArrayList<>();
    private final List<Node> uniform = new ArrayList<>();
    private final Set<Node> lanes = new LinkedHashSet<>();

    /** Uniform values that exist only once the pass is over. */
    private final Set<Node> late = new LinkedHashSet<>();

    void place(Node node, boolean inPass) {
      boolean waits = node.inputs().stream().anyMatch(late::contains);
      if (node.op() == Op.RUN_TABLE) {
        endStage(false);
        uniform.add(node);
      } else if (node.op() == Op.FENCE) {
        if (!Stream.concat(lanes.stream(), late.stream()).allMatch(Node::isPure)) {
          endStage(false);
        }
        uniform.add(node);
      } else if (inPass) {
        if (waits || node.op() == Op.SHUFFLE && lanes.contains(node.input(0))) {
          endStage(false);
        }
        lanes.add(node);
        if (Uniformity.gathers(node)) {
          late.add(node);
        }
      } else if (waits) {
        late.add(node);
      } else {
        uniform.add(node);
      }
    }

    void endStage(boolean writesPhis) {
      stages.add(new Stage(List.copyOf(uniform), List.copyOf(lanes), writesPhis));
      uniform.clear();
      late.stream().filter(node -> !Uniformity.gathers(node)).forEach(uniform::add);
      lanes.clear();
      late.clear();
    }
  }
}
