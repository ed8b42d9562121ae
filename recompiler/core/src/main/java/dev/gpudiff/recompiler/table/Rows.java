package dev.gpudiff.recompiler.table;

import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Table;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.Uniformity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Writes steps as a table's rows. Jumps only go forward, so a cell is free again after the last row
 * that names it.
 */
final class Rows {
  private final Steps steps;
  private final Uniformity uniformity;
  private final int slots;
  private final Map<Steps.Kind, Integer> kinds = new HashMap<>();
  private final Map<Steps.Value, Integer> lastUses = new HashMap<>();
  private final Map<Steps.Value, Integer> cells = new HashMap<>();
  private final Deque<Integer> freePerLane = new ArrayDeque<>();
  private final Deque<Integer> freeUniform = new ArrayDeque<>();
  private final List<Integer> words = new ArrayList<>();
  private final int end;

  /** The first cells take the results that nothing reads. */
  private int cellCount;

  Rows(Steps steps, Uniformity uniformity, int slots) {
    this.steps = steps;
    this.uniformity = uniformity;
    this.slots = slots;
    cellCount = slots;
    steps.examples().keySet().forEach(kind -> kinds.put(kind, kinds.size() + 1));
    List<Steps.Step> list = steps.list();
    int[] starts = new int[list.size() + 1];
    for (int index = 0; index < list.size(); index++) {
      starts[index + 1] = starts[index] + length(list.get(index));
      for (Node operand : list.get(index).operands()) {
        lastUses.put(steps.value(operand), index);
      }
    }
    steps.given().forEach(node -> lastUses.put(steps.value(node), list.size()));
    steps.taken().forEach(this::cellOf);
    for (int index = 0; index < list.size(); index++) {
      Steps.Step step = list.get(index);
      if (step instanceof Steps.Jump jump) {
        row(Table.JUMP, false, 0, step);
        words.add(starts[steps.target(jump)]);
      } else {
        compute((Steps.Compute) step);
      }
      release(step, index);
    }
    end = words.size();
    // The last dword stands for the operand that the row lacks.
    words.addAll(List.of(Table.JUMP, 0b111, 1, end, 0));
  }

  private static int length(Steps.Step step) {
    int more =
        step instanceof Steps.Compute compute
            ? compute.result().type() == Type.TUPLE ? Table.TUPLE_PARTS - 1 : 0
            : 1;
    return Table.OPERANDS + step.operands().size() + more;
  }

  private void compute(Steps.Compute step) {
    Node result = step.result();
    row(
        Objects.requireNonNull(kinds.get(Steps.Kind.of(step.example()))),
        uniformity.isPerLane(result),
        cellOf(new Steps.Value(result, 0)),
        step);
    for (int part = 1; result.type() == Type.TUPLE && part < Table.TUPLE_PARTS; part++) {
      words.add(cellOf(new Steps.Value(result, part)));
    }
  }

  private void row(int kind, boolean perLane, int result, Steps.Step step) {
    words.add(
        kind << Table.Head.KIND.shift()
            | length(step) << Table.Head.LENGTH.shift()
            | (perLane ? 1 : 0) << Table.Head.PER_LANE.shift()
            | result << Table.Head.RESULT.shift());
    List<Steps.Value> operands = step.operands().stream().map(steps::value).toList();
    // What follows the last operand is read as a literal, as a jump's target is.
    int modes = -1 << operands.size() & (1 << Table.COMMON_OPERANDS) - 1;
    for (int index = 0; index < operands.size(); index++) {
      Node source = operands.get(index).node();
      modes |= source.isConstant() ? 1 << index : 0;
      modes |= uniformity.isPerLane(source) ? 1 << Table.PER_LANE_MODES + index : 0;
    }
    words.add(modes);
    operands.forEach(
        value -> words.add(value.node().isConstant() ? value.node().immediate() : cellOf(value)));
  }

  /**
   * Comes after the row's results have their cells: one slot must not overwrite what the next
   * reads.
   */
  private void release(Steps.Step step, int index) {
    step.operands().stream()
        .map(steps::value)
        .distinct()
        .filter(value -> !value.node().isConstant() && Objects.equals(lastUses.get(value), index))
        .forEach(value -> free(value).push(cellOf(value)));
  }

  /** Returns the first cell of a node that is taken or given. */
  int cellOf(Node node) {
    return cellOf(steps.value(node));
  }

  private int cellOf(Steps.Value value) {
    return lastUses.containsKey(value) ? cells.computeIfAbsent(value, this::allocate) : 0;
  }

  private int allocate(Steps.Value value) {
    if (!free(value).isEmpty()) {
      return free(value).pop();
    }
    int cell = cellCount;
    cellCount += uniformity.isPerLane(value.node()) ? slots : 1;
    return cell;
  }

  private Deque<Integer> free(Steps.Value value) {
    return uniformity.isPerLane(value.node()) ? freePerLane : freeUniform;
  }

  Table table(int start, int stepsInRound) {
    return new Table(
        List.copyOf(steps.examples().values()),
        List.copyOf(words),
        start,
        end,
        cellCount,
        stepsInRound);
  }
}
