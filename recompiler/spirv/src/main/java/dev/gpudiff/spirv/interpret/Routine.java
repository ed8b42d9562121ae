package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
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

    /** Whether it heads a loop that asks to be unrolled. */
    boolean isUnrolled;

    private int rounds;
    private int rank;

    /** The rank of each edge's target. */
    private int[] targets = {};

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

  /** The ranks at which lanes wait, and those lanes. No function calls itself. */
  private final BitSet pending = new BitSet();

  private int[][] waiting = {};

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
    for (Block block : byRank) {
      block.targets = block.edges.stream().mapToInt(edge -> block(edge.label()).rank).toArray();
    }
    waiting = new int[byRank.length][];
  }

  /** Runs it for the active lanes. */
  void run() {
    int[] callers = machine.active;
    pending.clear();
    waiting[0] = callers;
    for (int rank = 0; rank >= 0; rank = pending.nextSetBit(0)) {
      Block block = byRank[rank];
      int[] lanes = waiting[rank];
      pending.clear(rank);
      machine.active = lanes;
      machine.trace.blocks.set(block.number);
      machine.spend((long) (block.steps.size() + 2) * (lanes.length + Machine.OVERHEAD));
      block.steps.forEach(Runnable::run);
      leave(block, lanes);
    }
    machine.active = callers;
  }

  private void leave(Block block, int[] lanes) {
    int[] rest = lanes;
    for (int i = block.edges.size() - 1; i > 0 && rest.length > 0; i--) {
      long[] selector = machine.registers[block.selector];
      long value = block.edges.get(i).value();
      int[] taking = those(rest, selector, value, true);
      rest = taking == rest ? new int[0] : those(rest, selector, value, false);
      take(block, i, taking);
    }
    if (!block.edges.isEmpty()) {
      take(block, 0, rest);
    }
  }

  private void take(Block block, int way, int[] lanes) {
    if (lanes.length > 0) {
      Edge edge = block.edges.get(way);
      int rank = block.targets[way];
      machine.active = lanes;
      machine.trace.edges.set(edge.number());
      Block target = byRank[rank];
      if (target.isUnrolled) {
        target.rounds = rank > block.rank ? 0 : target.rounds + 1;
        machine.trace.unrolledRounds = Math.max(machine.trace.unrolledRounds, target.rounds);
      }
      edge.copies().forEach(Runnable::run);
      waiting[rank] = pending.get(rank) ? merged(waiting[rank], lanes) : lanes;
      pending.set(rank);
    }
  }

  private static int[] merged(int[] some, int[] others) {
    int[] all = new int[some.length + others.length];
    for (int i = 0, taken = 0; i < all.length; i++) {
      boolean isOwn =
          i - taken == others.length || taken < some.length && some[taken] < others[i - taken];
      all[i] = isOwn ? some[taken++] : others[i - taken];
    }
    return all;
  }

  /** Returns the lanes that have a value, or those that do not. */
  private static int[] those(int[] lanes, long[] values, long value, boolean has) {
    int count = 0;
    for (int lane : lanes) {
      count += (values[lane] == value) == has ? 1 : 0;
    }
    if (count == lanes.length) {
      return lanes;
    }
    int[] chosen = new int[count];
    for (int i = 0, next = 0; next < count; i++) {
      if ((values[lanes[i]] == value) == has) {
        chosen[next++] = lanes[i];
      }
    }
    return chosen;
  }
}
