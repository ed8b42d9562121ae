package dev.gpudiff.recompiler.pass;

import dev.gpudiff.recompiler.ir.Batch;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Routine;
import dev.gpudiff.recompiler.ir.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Drivers inline every call, and exact float arithmetic is some hundred operations a call: a long
 * kernel would take minutes to compile. In such a kernel, calls that are ready together, or follow
 * from one another, become a {@link Batch}.
 */
public final class SharedRoutines {
  public static final String NAME = "shared-routines";

  /** A program whose calls inline to fewer operations is left as it is. */
  private static final int LARGE_PROGRAM = 3000;

  private static final int LARGE_ROUTINE = 20;
  private static final int COST_OF_LOOP = 80;
  private static final int COST_OF_STEP = 6;

  private final Graph graph;
  private final Rewrites rewrites;
  private final List<Node> out;
  private final Set<Node> shareable;
  private final Agenda agenda;
  private final Queue<Node> readyCalls;
  private final Queue<Node> readyOthers;

  private SharedRoutines(Graph graph, Rewrites rewrites, Block block, Uniformity uniformity) {
    this.graph = graph;
    this.rewrites = rewrites;
    out = block.nodes();
    agenda = new Agenda(out);
    readyCalls = new PriorityQueue<>(agenda.oldOrder());
    readyOthers = new PriorityQueue<>(agenda.oldOrder());
    Map<Object, List<Node>> byRoutine =
        out.stream()
            .filter(node -> uniformity.isPerLane(node) && fitsCells(node))
            .collect(Collectors.groupingBy(SharedRoutines::kindOf));
    shareable =
        byRoutine.values().stream()
            .filter(calls -> calls.size() > 1)
            .flatMap(List::stream)
            .collect(Collectors.toSet());
  }

  public static void run(Graph graph, Rewrites rewrites) {
    if (rewrites.isOn(NAME)
        && graph.nodes().stream()
                .filter(SharedRoutines::fitsCells)
                .mapToInt(Node::inlinedSize)
                .sum()
            >= LARGE_PROGRAM) {
      Uniformity uniformity = Uniformity.inWave(graph);
      graph
          .blocks()
          .forEach(block -> new SharedRoutines(graph, rewrites, block, uniformity).reorder());
    }
  }

  /**
   * Takes turns: all else that is ready, so that the next batch can be as large as possible, and
   * then that batch.
   */
  private void reorder() {
    out.clear();
    agenda.first().forEach(this::enqueue);
    while (!readyOthers.isEmpty() || !readyCalls.isEmpty()) {
      while (!readyOthers.isEmpty()) {
        Node node = readyOthers.remove();
        out.add(node);
        agenda.place(node).forEach(this::enqueue);
      }
      List<Node> members = nextBatch();
      if (savings(members) > 0 && rewrites.apply(NAME, members.get(0).guestOffset())) {
        batch(members);
      } else {
        out.addAll(members);
      }
    }
  }

  private void enqueue(Node node) {
    (shareable.contains(node) ? readyCalls : readyOthers).add(node);
  }

  /** Takes ready calls, and the calls and glue that they make ready, while there are cells. */
  private List<Node> nextBatch() {
    List<Node> members = new ArrayList<>();
    Set<Node> cells = new HashSet<>();
    Queue<Node> glue = new PriorityQueue<>(agenda.oldOrder());
    while (cells.size() + Batch.MAX_OPERANDS < Batch.MAX_CELLS
        && !(readyCalls.isEmpty() && glue.isEmpty())) {
      Node node = (leads(glue, readyCalls) ? glue : readyCalls).remove();
      members.add(node);
      cells.add(node);
      cells.addAll(node.inputs());
      for (Node ready : agenda.place(node)) {
        if (isGlue(ready)) {
          glue.add(ready);
        } else {
          enqueue(ready);
        }
      }
    }
    readyOthers.addAll(glue);
    return members;
  }

  private boolean leads(Queue<Node> one, Queue<Node> other) {
    return other.isEmpty()
        || !one.isEmpty() && agenda.oldOrder().compare(one.element(), other.element()) < 0;
  }

  private static int savings(List<Node> members) {
    Set<Object> seen = new HashSet<>();
    return members.stream()
            .mapToInt(
                node ->
                    (seen.add(kindOf(node)) ? 0 : node.inlinedSize())
                        - (isCast(node) ? 0 : COST_OF_STEP))
            .sum()
        - COST_OF_LOOP;
  }

  private void batch(List<Node> members) {
    Builder ir = new Builder(graph, out, members.get(0).guestOffset());
    List<Node> steps = members.stream().filter(node -> !isCast(node)).toList();
    Map<Node, Integer> cells = new HashMap<>();
    steps.forEach(step -> cells.put(step, cells.size()));
    List<Node> inputs = new ArrayList<>();
    ToIntFunction<Node> cellOf =
        value ->
            cells.computeIfAbsent(
                uncast(value),
                outside -> {
                  inputs.add(outside.type() == Type.F32 ? ir.asBits(outside) : outside);
                  return steps.size() + inputs.size() - 1;
                });
    Map<String, Node> examples = new TreeMap<>();
    steps.forEach(step -> examples.putIfAbsent(kindOf(step).toString(), step));
    List<String> kinds = List.copyOf(examples.keySet());
    List<Batch.Step> program =
        steps.stream()
            .map(
                step ->
                    new Batch.Step(
                        kinds.indexOf(kindOf(step).toString()),
                        step.inputs().stream().map(cellOf::applyAsInt).toList()))
            .toList();
    Routine routine =
        graph.routine(
            "any of " + kinds,
            Collections.nCopies(1 + Batch.MAX_OPERANDS, Type.U32),
            (body, arguments) -> List.of(anyOf(body, arguments, List.copyOf(examples.values()))));
    Node batch = ir.node(Op.BATCH, Type.CELLS, 0, new Batch(routine, program), inputs);
    for (Node member : members) {
      if (isCast(member)) {
        out.add(member);
      } else {
        Node bits = ir.numbered(Op.PART, steps.indexOf(member), batch);
        member.replaceWith(member.type() == Type.F32 ? ir.asFloat(bits) : bits);
      }
    }
  }

  /** Computes what each example does, and picks by the first argument. */
  private static Node anyOf(Builder ir, List<Node> arguments, List<Node> examples) {
    Node result = ir.constant(0);
    for (int kind = 0; kind < examples.size(); kind++) {
      Node example = examples.get(kind);
      List<Node> operands =
          IntStream.range(0, example.inputCount())
              .mapToObj(
                  index ->
                      example.input(index).type() == Type.F32
                          ? ir.asFloat(arguments.get(1 + index))
                          : arguments.get(1 + index))
              .toList();
      Node value =
          ir.node(example.op(), example.type(), 0, example.detail().orElse(null), operands);
      result =
          ir.select(
              ir.eq(arguments.get(0), kind),
              value.type() == Type.F32 ? ir.asBits(value) : value,
              result);
    }
    return result;
  }

  private static boolean fitsCells(Node node) {
    return node.op() == Op.CALL
        && node.isPure()
        && node.inlinedSize() >= LARGE_ROUTINE
        && node.inputCount() <= Batch.MAX_OPERANDS
        && Stream.concat(Stream.of(node), node.inputs().stream())
            .allMatch(value -> value.type() == Type.U32 || value.type() == Type.F32);
  }

  /** Casts, {@code neg} and {@code abs} stand between the calls of a chain. */
  private static boolean isGlue(Node node) {
    return isCast(node)
        || (node.op() == Op.XOR || node.op() == Op.AND) && node.input(1).isConstant();
  }

  private static boolean isCast(Node node) {
    return node.op() == Op.AS_FLOAT || node.op() == Op.AS_BITS;
  }

  private static Node uncast(Node node) {
    return isCast(node) ? uncast(node.input(0)) : node;
  }

  private static Object kindOf(Node node) {
    return node.detail().orElse(node.op());
  }
}
