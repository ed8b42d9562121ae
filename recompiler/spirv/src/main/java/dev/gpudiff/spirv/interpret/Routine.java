package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A function's blocks. Of the blocks at which lanes wait, the first in structured order runs next,
 * so lanes meet again at each merge block.
 */
final class Routine {
  private static final int RETURNED = Integer.MAX_VALUE;

  /** A block, which its translator fills. */
  static final class Block {
    final int number;

    /** Its merge block and continue target, and then those that it branches to. */
    final List<Integer> later = new ArrayList<>();

    final List<Statement> phis = new ArrayList<>();
    List<Runnable> steps = List.of();
    List<Edge> edges = List.of();

    /** Chooses an edge by the value that it equals; any other value takes the first edge. */
    int selector;

    private int rank;

    Block(int number) {
      this.number = number;
    }
  }

  /** A way out of a block, with the copies that feed its target's phis. */
  record Edge(int number, long value, int label, List<Runnable> copies) {}

  final List<Value> parameters = new ArrayList<>();
  final Value result;

  private final Machine machine;
  private final Map<Integer, Block> byLabel = new HashMap<>();
  private Block[] byRank = {};

  Routine(Machine machine, Value result) {
    this.machine = machine;
    this.result = result;
  }

  void add(int label, Block block) {
    byLabel.put(label, block);
  }

  Block block(int label) {
    return Objects.requireNonNull(byLabel.get(label));
  }

  /** Orders the blocks, once all are there. */
  void finish(int entry) {
    Set<Integer> seen = new HashSet<>(Set.of(entry));
    Deque<Block> ordered = new ArrayDeque<>();
    Deque<Block> path = new ArrayDeque<>(List.of(block(entry)));
    while (!path.isEmpty()) {
      path.element().later.stream()
          .filter(label -> !seen.contains(label))
          .findFirst()
          .ifPresentOrElse(
              label -> {
                seen.add(label);
                path.push(block(label));
              },
              () -> ordered.push(path.pop()));
    }
    byRank = ordered.toArray(Block[]::new);
    for (int rank = 0; rank < byRank.length; rank++) {
      byRank[rank].rank = rank;
    }
  }

  /** Runs it for the active lanes. */
  void run() {
    int[] callers = machine.active;
    int[] waitsAt = new int[callers[callers.length - 1] + 1];
    for (int rank = 0; rank != RETURNED; ) {
      Block block = byRank[rank];
      int[] lanes = those(callers, waitsAt, rank);
      machine.active = lanes;
      machine.trace.blocks.set(block.number);
      machine.spend(
          (long) (block.steps.size() + 2) * (lanes.length + Machine.OVERHEAD) + callers.length);
      block.steps.forEach(Runnable::run);
      leave(block, lanes, waitsAt);
      rank = RETURNED;
      for (int lane : callers) {
        rank = Math.min(rank, waitsAt[lane]);
      }
    }
    machine.active = callers;
  }

  private void leave(Block block, int[] lanes, int[] waitsAt) {
    List<Edge> edges = block.edges;
    for (int lane : lanes) {
      int taken = edges.size() - 1;
      while (taken > 0 && edges.get(taken).value() != machine.registers[block.selector][lane]) {
        taken--;
      }
      waitsAt[lane] = taken < 0 ? RETURNED : ~taken;
    }
    for (int i = 0; i < edges.size(); i++) {
      machine.active = those(lanes, waitsAt, ~i);
      if (machine.active.length > 0) {
        Edge edge = edges.get(i);
        int rank = block(edge.label()).rank;
        machine.trace.edges.set(edge.number());
        edge.copies().forEach(Runnable::run);
        for (int lane : machine.active) {
          waitsAt[lane] = rank;
        }
      }
    }
  }

  private static int[] those(int[] lanes, int[] waitsAt, int wanted) {
    int count = 0;
    for (int lane : lanes) {
      count += waitsAt[lane] == wanted ? 1 : 0;
    }
    if (count == lanes.length) {
      return lanes;
    }
    int[] chosen = new int[count];
    for (int i = 0, next = 0; next < count; i++) {
      if (waitsAt[lanes[i]] == wanted) {
        chosen[next++] = lanes[i];
      }
    }
    return chosen;
  }
}
