package dev.gpudiff.recompiler.table;

import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.recompiler.emit.LaneMapping;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Routine;
import dev.gpudiff.recompiler.ir.Table;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.Rewrites;
import dev.gpudiff.recompiler.pass.Uniformity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * Drivers inline every call, and their compilers' time grows faster than the code: a game's largest
 * shader would take many minutes. In such a program each long stretch becomes a {@link Table}. All
 * other programs stay as they are, since their code is what tests the driver.
 */
public final class SharedRoutines {
  public static final String NAME = "shared-routines";

  /** Makes a table of every stretch, so that the driver sees next to none of a program's code. */
  public static final String EVERYWHERE = "tables-everywhere";

  /** A program is long if it has so many nodes, or its repeated pure calls inline to so many. */
  private static final int MANY_NODES = 12_000;

  private static final int MANY_REPEATS = 6000;

  /** So is one with so many loops over lanes, or memory accesses: each takes lavapipe seconds. */
  private static final int MANY_LANE_LOOPS = 48;

  private static final int MANY_ACCESSES = 1200;
  private static final int LARGE_ROUTINE = 20;

  /** What the parts of a table's loop cost a driver to compile, in plain operations. */
  private static final int COST_OF_STEP = 100;

  private static final int COST_OF_BRANCH = 8;
  private static final int COST_OF_CELL = 8;
  private static final int COST_OF_LANE_LOOP = 400;

  /** A table has a loop, and another to fill its cells and a third to read them. */
  private static final int LOOPS_OF_TABLE = 3;

  private static final int MOST_CELLS = 8192;

  /** lavapipe 22.3 gives all of a shader's loops 65,535 rounds. Tables get this share of them. */
  private static final int ROUNDS = 40_000;

  private static final int GPU_SUBGROUP = 32;

  private record Chosen(Steps steps, Rows rows, Table table) {}

  private final Graph graph;
  private final Uniformity uniformity;
  private final LaneMapping mapping;

  private SharedRoutines(Graph graph, LaneMapping mapping) {
    this.graph = graph;
    this.mapping = mapping;
    uniformity = Uniformity.inWave(graph);
  }

  /** Runs on a graph whose guest accesses and lane bits have been lowered. */
  public static void run(
      Graph graph, DeviceProfile device, LaneMapping mapping, Rewrites rewrites) {
    boolean everywhere = rewrites.isOn(EVERYWHERE);
    if (everywhere || isLong(graph, mapping) && rewrites.isOn(NAME)) {
      SharedRoutines pass = new SharedRoutines(graph, mapping);
      List<Chosen> chosen = pass.choose(device.subgroupSize() < GPU_SUBGROUP, everywhere, rewrites);
      Set<Block> gone = new HashSet<>();
      chosen.forEach(each -> gone.addAll(pass.replace(each)));
      graph.blocks().removeIf(gone::contains);
    }
  }

  private static boolean isLong(Graph graph, LaneMapping mapping) {
    List<Node> nodes = graph.nodes();
    Set<Routine> seen = new HashSet<>();
    return nodes.size() >= MANY_NODES
        || graph.blocks().stream().mapToInt(mapping.laneLoops(graph)).sum() >= MANY_LANE_LOOPS
        || nodes.stream().filter(node -> node.op() == Op.CALL && !node.isPure()).count()
            >= MANY_ACCESSES
        || nodes.stream()
                .filter(node -> isLargeCall(node) && !seen.add(node.detail(Routine.class)))
                .mapToInt(Node::inlinedSize)
                .sum()
            >= MANY_REPEATS;
  }

  private static boolean isLargeCall(Node node) {
    return node.op() == Op.CALL && node.isPure() && node.inlinedSize() >= LARGE_ROUTINE;
  }

  private List<Chosen> choose(boolean countsRounds, boolean everywhere, Rewrites rewrites) {
    List<Steps> all =
        Stretch.allOf(graph).stream().map(stretch -> new Steps(graph, stretch)).toList();
    noteUses(all);
    long runs = all.stream().flatMap(steps -> steps.list().stream()).mapToLong(this::runsOf).sum();
    List<Chosen> chosen = new ArrayList<>();
    ToIntFunction<Block> laneLoops = mapping.laneLoops(graph);
    int start = 0;
    for (Steps steps : all) {
      int loops = steps.stretch().blocks().stream().mapToInt(laneLoops).sum();
      int inRound = stepsInRound(steps, loops, runs, everywhere);
      if (steps.list().isEmpty() || !everywhere && !pays(steps, loops, inRound)) {
        continue;
      }
      Rows rows = new Rows(steps, uniformity, mapping.slots());
      Table table = rows.table(start, countsRounds ? inRound : 1);
      int offset =
          steps
              .stretch()
              .nodes()
              .mapToInt(Node::guestOffset)
              .filter(at -> at >= 0)
              .min()
              .orElse(-1);
      if (table.cells() <= MOST_CELLS
          && table.kinds().size() <= Table.Head.KIND.mask()
          && rewrites.apply(everywhere ? EVERYWHERE : NAME, offset)) {
        chosen.add(new Chosen(steps, rows, table));
        start += table.words().size();
      }
    }
    return chosen;
  }

  private int runsOf(Steps.Step step) {
    return step instanceof Steps.Compute compute && uniformity.isPerLane(compute.result())
        ? mapping.slots()
        : 1;
  }

  /**
   * Keeps a table within the rounds that a driver may allow. How often a guest loop repeats is not
   * known, so there a table takes no more rounds than it has large calls and loops over lanes. A
   * loop of plain steps then never pays, which is as well on a GPU too: it would run a hundred
   * times slower.
   */
  private static int stepsInRound(
      Steps steps, int laneLoops, long runsInProgram, boolean everywhere) {
    long once = 1 + runsInProgram / ROUNDS;
    if (!steps.stretch().inLoop() || everywhere) {
      return (int) once;
    }
    long calls = steps.stretch().nodes().filter(SharedRoutines::isLargeCall).count();
    return (int) Math.max(once, 1 + steps.list().size() / (1 + calls + laneLoops));
  }

  private static boolean pays(Steps steps, int laneLoops, int stepsInRound) {
    long asCode =
        steps.stretch().nodes().mapToLong(Node::inlinedSize).sum()
            + (long) COST_OF_BRANCH * steps.stretch().blocks().size()
            + (long) COST_OF_LANE_LOOP * Math.max(0, laneLoops - LOOPS_OF_TABLE);
    long ofStep =
        COST_OF_STEP
            + steps.examples().values().stream()
                .mapToLong(example -> example.inlinedSize() + COST_OF_BRANCH)
                .sum();
    long ofCells = (long) COST_OF_CELL * (steps.taken().size() + steps.given().size());
    return asCode > 2 * (stepsInRound * ofStep + ofCells);
  }

  /** Tells each stretch which of its nodes are used outside it. */
  private void noteUses(List<Steps> all) {
    Map<Node, Steps> makers = new HashMap<>();
    Map<Block, Steps> holders = new HashMap<>();
    for (Steps steps : all) {
      steps.stretch().nodes().forEach(node -> makers.put(node, steps));
      steps.stretch().blocks().forEach(block -> holders.put(block, steps));
    }
    for (Block block : graph.blocks()) {
      Steps own = holders.get(block);
      List<Node> outside = new ArrayList<>();
      List<Node> inside = new ArrayList<>();
      boolean isFirst = own == null || own.stretch().first() == block;
      boolean isLast = own == null || own.stretch().last() == block;
      block.phis().forEach(phi -> (isFirst ? outside : inside).addAll(phi.inputs()));
      block.nodes().forEach(node -> inside.addAll(node.inputs()));
      (isLast ? outside : inside).addAll(block.conditions());
      inside.stream().filter(value -> makers.get(value) != own).forEach(outside::add);
      outside.forEach(
          value -> Optional.ofNullable(makers.get(value)).ifPresent(maker -> maker.give(value)));
    }
  }

  /** Makes a stretch's first block run its table, and returns the other blocks. */
  private List<Block> replace(Chosen chosen) {
    Steps steps = chosen.steps();
    Stretch stretch = steps.stretch();
    List<Node> nodes = new ArrayList<>(stretch.nodes().filter(node -> node.op().isLeaf()).toList());
    Builder ir = new Builder(graph, nodes, -1);
    for (Node node : steps.taken()) {
      ir.node(Op.SET_CELL, Type.NONE, chosen.rows().cellOf(node), null, List.of(node));
    }
    ir.node(Op.RUN_TABLE, Type.NONE, 0, chosen.table(), List.of());
    for (Node node : steps.given()) {
      if (Steps.isCast(node)) {
        nodes.add(node);
      } else {
        Op read = uniformity.isPerLane(node) ? Op.LANE_CELL : Op.CELL;
        node.replaceWith(ir.node(read, node.type(), chosen.rows().cellOf(node), null, List.of()));
      }
    }
    stretch.first().nodes().clear();
    stretch.first().nodes().addAll(nodes);
    stretch.first().leaveAs(stretch.last());
    return stretch.blocks().subList(1, stretch.blocks().size());
  }
}
