package dev.gpudiff.cases.sweep;

import dev.gpudiff.cases.sweep.Sweep.Launch;
import dev.gpudiff.cases.sweep.Sweep.PartWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The sweeps of small control-flow graphs. The bits of a workgroup's number choose its way at each
 * fork, and 0 is the way nearer to the exit, so every path ends. A lane stores the blocks that it
 * ran, one in each hex digit.
 *
 * <p>A recompiler that cannot structure one graph tends to give the whole program a slower, safer
 * form, which would hide its mistakes in the others, and some take exponential time in the number
 * of graphs. So a graph that can be structured has a case to itself.
 */
final class FlowSweeps {
  private static final int PATH_BITS = 5;
  private static final int LARGER_GRAPHS = 24;

  private static final Launch ALONE = new Launch(2, 2 << PATH_BITS, 1);
  private static final Launch TOGETHER = new Launch(2, 2 << PATH_BITS, 4);

  private final SweepText text;
  private final FlowGraph graph;
  private final Random random;
  private final String condition;

  private FlowSweeps(SweepText text, FlowGraph graph) {
    this.text = text;
    this.graph = graph;
    random = new Random(graph.toString().hashCode() * 0x9e3779b97f4a7c15L);
    condition = "scc" + random.nextInt(2);
  }

  static List<Sweep> all() {
    List<FlowGraph> graphs = new ArrayList<>();
    IntStream.rangeClosed(1, 3).mapToObj(FlowGraph::every).forEach(graphs::addAll);
    graphs.addAll(FlowGraph.everyAcyclic(4));
    Random random = new Random(1);
    Stream.generate(() -> FlowGraph.random(5 + random.nextInt(3), random))
        .limit(LARGER_GRAPHS)
        .forEach(graphs::add);
    Predicate<FlowGraph> exitsTwice =
        graph ->
            graph.successors().stream().filter(next -> next.contains(graph.exit())).count() > 1;
    return List.of(
        rejoining("acyclic", "without a cycle", graphs.stream().filter(graph -> !graph.hasCycle())),
        rejoining(
            "loops",
            "whose loops have one way in",
            graphs.stream().filter(graph -> graph.hasCycle() && graph.isReducible())),
        rejoining(
                "irreducible",
                "with a cycle that has two ways in",
                graphs.stream().filter(graph -> !graph.isReducible()))
            .launched(TOGETHER),
        Sweep.of(
            "flow/early-ends",
            "Small graphs in which each way out ends the wave.",
            ALONE,
            graphs.stream()
                .filter(exitsTwice)
                .filter(graph -> !graph.hasCycle() || (graph.exit() != 3 && graph.isReducible()))
                .<PartWriter>map(graph -> text -> new FlowSweeps(text, graph).writeEnding())
                .toList()));
  }

  private static Sweep rejoining(String name, String which, Stream<FlowGraph> graphs) {
    return Sweep.of(
        "flow/" + name,
        "Small graphs " + which + ".",
        ALONE,
        graphs
            .<PartWriter>map(graph -> text -> new FlowSweeps(text, graph).writeRejoining())
            .toList());
  }

  private void writeRejoining() {
    text.add("s_mov_b32 s25, " + SweepText.GROUP);
    blocks(List.of());
    text.add("block" + graph.exit() + ":");
    text.store('v', 24, 1);
    text.endPart("s_cbranch_" + condition + " in the graph " + graph);
  }

  private void writeEnding() {
    text.add("s_mov_b32 s25, " + SweepText.GROUP);
    blocks(List.of(text.nextStore(24, 1), "s_endpgm"));
    text.endPart("s_cbranch_" + condition + " in the graph " + graph + ", with an end at each x");
  }

  /** Writes the blocks. If there is an ending, it stands for every edge to the exit. */
  private void blocks(List<String> ending) {
    text.add("v_mov_b32 v24, v0");
    List<String> tails = new ArrayList<>();
    for (int block = 0; block < graph.exit(); block++) {
      text.add("block" + block + ":");
      text.add("v_lshl_add_u32 v24, v24, 4, " + (block + 1));
      List<Integer> next = graph.successors().get(block);
      int onward = next.get(0);
      if (next.size() == 2) {
        // Fall into the following block where it is a successor.
        int taken = next.get(1) == block + 1 ? next.get(0) : next.get(1);
        onward = next.get(0) + next.get(1) - taken;
        boolean ends = taken == graph.exit() && !ending.isEmpty();
        int[] distances = graph.distances();
        fork(distances[taken] < distances[onward], ends ? "end" + block : "block" + taken);
        if (ends) {
          tails.add("end" + block + ":");
          tails.addAll(ending);
        }
        if (random.nextBoolean()) {
          text.add("v_lshl_add_u32 v24, v24, 4, 15");
        }
      }
      if (onward == graph.exit() && !ending.isEmpty()) {
        ending.forEach(text::add);
      } else if (onward != block + 1) {
        text.add("s_branch block" + onward);
      }
    }
    tails.forEach(text::add);
  }

  private void fork(boolean takenOnZero, String label) {
    text.add("s_and_b32 s26, s25, 1\ns_lshr_b32 s25, s25, 1");
    text.add("s_cmp_eq_u32 s26, " + (takenOnZero == condition.equals("scc0") ? 1 : 0));
    text.add("s_cbranch_" + condition + " " + label);
  }
}
