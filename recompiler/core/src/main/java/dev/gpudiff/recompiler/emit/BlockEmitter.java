package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Table;
import dev.gpudiff.recompiler.pass.Uniformity;
import dev.gpudiff.spirv.FunctionWriter;
import java.util.List;
import java.util.function.Predicate;
import org.lwjgl.util.spvc.Spv;

/** Writes the inside of blocks: their stages, and what they hand to phis. */
final class BlockEmitter {
  private final LaneMapping mapping;
  private final Schedule schedule;
  private final Operations operations;
  private final Values values;
  private final CrossLane crossLane;
  private final Cells cells;
  private final Resources resources;
  private final FunctionWriter function;

  BlockEmitter(Graph graph, Resources resources, FunctionWriter function, Operations operations) {
    this.resources = resources;
    this.function = function;
    this.operations = operations;
    mapping = resources.mapping();
    Uniformity uniformity = Uniformity.inWave(graph);
    schedule = new Schedule(graph, uniformity, mapping);
    values = new Values(resources, function, uniformity, schedule.escaping());
    crossLane = new CrossLane(resources, function, values);
    cells = new Cells(resources, function, Table.allOf(graph));
  }

  /** Writes a block, and returns the ids of its conditions. */
  int[] emit(Block block) {
    values.beginBlock();
    for (Stage stage : schedule.stages(block)) {
      stage.uniform().forEach(this::emit);
      if (!stage.lanes().isEmpty() || stage.writesPhis()) {
        pass(block, stage);
      }
    }
    int[] conditions = block.conditions().stream().mapToInt(values::of).toArray();
    writePhis(block, phi -> !values.hasSlots(phi));
    if (block.predecessors().isEmpty()) {
      values.keepForAllBlocks();
    }
    return conditions;
  }

  private void pass(Block block, Stage stage) {
    List<Node> gathering = stage.lanes().stream().filter(Uniformity::gathers).toList();
    gathering.forEach(crossLane::begin);
    operations.count(
        mapping.slots(),
        slot -> {
          values.beginPass(slot);
          for (Node node : stage.lanes()) {
            if (Uniformity.gathers(node)) {
              crossLane.step(node);
            } else {
              emit(node);
            }
          }
          if (stage.writesPhis()) {
            writePhis(block, values::hasSlots);
          }
        });
    gathering.forEach(node -> values.define(node, crossLane.finish(node)));
  }

  private void emit(Node node) {
    switch (node.op()) {
      case RUN_TABLE ->
          new TableLoop(resources, function, operations, crossLane, cells, node.detail(Table.class))
              .emit();
      case SET_CELL ->
          cells.write(cellOf(node), cells.bitsOf(node.input(0).type(), values.of(node.input(0))));
      case CELL, LANE_CELL -> values.define(node, cells.as(node.type(), cells.read(cellOf(node))));
      case BALLOT, READ_LANE, SHUFFLE -> values.define(node, crossLane.emit(node));
      default ->
          values.define(
              node, operations.emit(node, node.inputs().stream().mapToInt(values::of).toArray()));
    }
  }

  private int cellOf(Node node) {
    int first = resources.module().uint(node.immediate());
    return values.hasSlots(node) ? function.uint(Spv.SpvOpIAdd, first, values.slot()) : first;
  }

  /** Phis take their values all at once, so every one is read before any is written. */
  private void writePhis(Block block, Predicate<Node> which) {
    List<Schedule.PhiWrite> writes =
        Schedule.phiWrites(block).stream().filter(write -> which.test(write.phi())).toList();
    int[] ids = writes.stream().mapToInt(write -> values.of(write.value())).toArray();
    for (int index = 0; index < ids.length; index++) {
      values.store(writes.get(index).phi(), ids[index]);
    }
  }
}
