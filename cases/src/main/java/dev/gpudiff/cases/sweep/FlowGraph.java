package dev.gpudiff.cases.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A control-flow graph that starts at block 0. The number after the last block is the exit.
 *
 * @param successors one or two for each block, ascending
 */
record FlowGraph(List<List<Integer>> successors) {
  /** Returns every graph of so many blocks, once for all the ways to number them. */
  static List<FlowGraph> every(int blocks) {
    return enumerate(blocks, -blocks);
  }

  /** Returns those of them that have no cycle. */
  static List<FlowGraph> everyAcyclic(int blocks) {
    return enumerate(blocks, 1);
  }

  /** Returns a graph in which about one edge in five leads back. */
  static FlowGraph random(int blocks, Random random) {
    while (true) {
      List<List<Integer>> successors = new ArrayList<>();
      for (int block = 0; block < blocks; block++) {
        int onward = block + 1 + random.nextInt(Math.min(2, blocks - block));
        int first = random.nextInt(3) == 0 ? 0 : block + 1;
        int other = first + random.nextInt(blocks + 1 - first);
        successors.add(IntStream.of(onward, other).distinct().sorted().boxed().toList());
      }
      FlowGraph graph = new FlowGraph(successors);
      if (graph.isProper()) {
        return graph;
      }
    }
  }

  /** No edge spans fewer than {@code leastStep} blocks, counting backward ones as negative. */
  private static List<FlowGraph> enumerate(int blocks, int leastStep) {
    List<List<List<Integer>>> partial = List.of(List.of());
    for (int block = 0; block < blocks; block++) {
      List<List<List<Integer>>> longer = new ArrayList<>();
      for (List<List<Integer>> start : partial) {
        for (int high = blocks; high >= Math.max(0, block + leastStep); high--) {
          for (int low = high; low >= Math.max(0, block + leastStep); low--) {
            longer.add(appended(start, low == high ? List.of(low) : List.of(low, high)));
          }
        }
      }
      partial = longer;
    }
    Set<String> seen = new HashSet<>();
    return partial.stream()
        .map(FlowGraph::new)
        .filter(graph -> graph.isProper() && seen.add(graph.leastSpelling(List.of(0))))
        .toList();
  }

  int exit() {
    return successors.size();
  }

  /** Returns how many edges lead from each block to the exit at least, or more than exist. */
  int[] distances() {
    int[] distances = new int[exit() + 1];
    Arrays.fill(distances, 0, exit(), exit() + 1);
    for (int round = 0; round < exit(); round++) {
      for (int block = 0; block < exit(); block++) {
        for (int next : successors.get(block)) {
          distances[block] = Math.min(distances[block], distances[next] + 1);
        }
      }
    }
    return distances;
  }

  /** Returns whether every cycle has one way in. Then no cycle is left without the back edges. */
  boolean isReducible() {
    List<List<Integer>> forward = new ArrayList<>();
    for (int block = 0; block < exit(); block++) {
      int from = block;
      forward.add(
          successors.get(block).stream().filter(next -> reached(0, next).get(from)).toList());
    }
    return !new FlowGraph(forward).hasCycle();
  }

  boolean hasCycle() {
    return IntStream.range(0, exit())
        .anyMatch(
            block -> successors.get(block).stream().anyMatch(next -> reached(next, -1).get(block)));
  }

  /** Returns each block's successors, as in {@code 0>12 1>0x 2>x}. */
  @Override
  public String toString() {
    return IntStream.range(0, exit())
        .mapToObj(
            block ->
                successors.get(block).stream()
                    .map(next -> next == exit() ? "x" : next.toString())
                    .collect(Collectors.joining("", block + ">", "")))
        .collect(Collectors.joining(" "));
  }

  /** Every block is reached, can reach the exit, and is a fork or a join. */
  private boolean isProper() {
    if (reached(0, -1).cardinality() <= exit()) {
      return false;
    }
    int[] distances = distances();
    return IntStream.range(0, exit())
        .allMatch(
            block ->
                distances[block] <= exit()
                    && (successors.get(block).size() == 2
                        || successors.stream().filter(next -> next.contains(block)).count()
                            >= (block == 0 ? 1 : 2)));
  }

  private BitSet reached(int from, int avoided) {
    BitSet reached = new BitSet();
    visit(from, avoided, reached);
    return reached;
  }

  private void visit(int block, int avoided, BitSet reached) {
    if (block != avoided && !reached.get(block)) {
      reached.set(block);
      if (block < exit()) {
        successors.get(block).forEach(next -> visit(next, avoided, reached));
      }
    }
  }

  /** Returns the first in order of its spellings, over the numberings that start as given. */
  private String leastSpelling(List<Integer> order) {
    if (order.size() == exit()) {
      return order.stream()
          .map(block -> successors.get(block).stream().map(order::indexOf).sorted().toList())
          .toList()
          .toString();
    }
    return IntStream.range(0, exit())
        .filter(block -> !order.contains(block))
        .mapToObj(block -> leastSpelling(appended(order, block)))
        .min(String::compareTo)
        .orElseThrow();
  }

  private static <T> List<T> appended(List<T> items, T last) {
    List<T> longer = new ArrayList<>(items);
    longer.add(last);
    return longer;
  }
}
