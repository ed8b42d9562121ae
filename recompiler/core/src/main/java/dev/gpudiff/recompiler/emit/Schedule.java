package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.pass.Uniformity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Every block's stages, and the values that have to outlive the place that computes them. */
final class Schedule {
  /** What a block hands to a successor's phi. */
  record PhiWrite(Node phi, Node value) {}

  private final Uniformity uniformity;
  private final boolean slotted;
  private final Block entry;
  private final Map<Block, List<Stage>> stages = new HashMap<>();
  private final Map<Node, Object> homes = new HashMap<>();
  private final Set<Node> escaping = new HashSet<>();

  Schedule(Graph graph, Uniformity uniformity, LaneMapping mapping) {
    this.uniformity = uniformity;
    slotted = mapping.slots() > 1;
    entry = graph.blocks().get(0);
    for (Block block : graph.blocks()) {
      List<Node> phiInputs =
          phiWrites(block).stream()
              .filter(write -> hasSlots(write.phi()))
              .map(PhiWrite::value)
              .toList();
      List<Stage> cut =
          slotted
              ? Stage.cut(block, uniformity, phiInputs)
              : List.of(
                  new Stage(
                      block.nodes().stream().filter(node -> !node.op().isLeaf()).toList(),
                      List.of(),
                      false));
      stages.put(block, cut);
      for (Stage stage : cut) {
        Stream.concat(stage.uniform().stream(), stage.lanes().stream())
            .forEach(
                node -> {
                  node.inputs().forEach(input -> use(input, block, stage));
                  homes.put(node, hasSlots(node) ? stage : block);
                });
        if (stage.writesPhis()) {
          phiInputs.forEach(input -> use(input, block, stage));
        }
      }
      block.conditions().forEach(condition -> use(condition, block, block));
      phiWrites(block).stream()
          .filter(write -> !hasSlots(write.phi()))
          .forEach(write -> use(write.value(), block, block));
    }
  }

  List<Stage> stages(Block block) {
    return Objects.requireNonNull(stages.get(block));
  }

  Set<Node> escaping() {
    return escaping;
  }

  /**
   * Returns what a block writes to its successors' phis. A phi that keeps its value needs no write.
   */
  static List<PhiWrite> phiWrites(Block block) {
    List<PhiWrite> writes = new ArrayList<>();
    for (Block successor : block.successors()) {
      int edge = successor.predecessors().indexOf(block);
      successor.phis().stream()
          .filter(phi -> phi.input(edge) != phi)
          .forEach(phi -> writes.add(new PhiWrite(phi, phi.input(edge))));
    }
    return writes;
  }

  private void use(Node value, Block block, Object place) {
    Object home = homes.get(value);
    if (home != null && home != entry && home != block && home != place) {
      escaping.add(value);
    }
  }

  private boolean hasSlots(Node node) {
    return slotted && uniformity.isPerLane(node);
  }
}
