package dev.gpudiff.recompiler.ir;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** Runs straight-line IR for one lane, with no device. Bools are 0 and 1; floats are their bits. */
public final class Evaluator {
  /**
   * Gives a value to the nodes that {@link Arithmetic} does not cover, such as the host's floats.
   */
  @FunctionalInterface
  public interface Model {
    int apply(Node node, ToIntFunction<Node> values);
  }

  private final Model model;
  private final int[] values;
  private final Map<Node, int[]> tuples = new HashMap<>();

  /** Makes an evaluator for the nodes that a graph has so far. */
  public Evaluator(Graph graph, Model model) {
    this.model = model;
    values = new int[graph.nodeCount()];
  }

  /** Sets the value of a node that is not run, such as a phi. */
  public void set(Node node, int value) {
    values[node.id()] = value;
  }

  /** Returns the value of a constant, or of a node that was run or set. */
  public int value(Node node) {
    return node.isConstant() ? node.immediate() : values[node.id()];
  }

  /** Runs nodes in order. */
  public void run(List<Node> nodes) {
    for (Node node : nodes) {
      set(node, evaluate(node));
    }
  }

  /** Runs a routine, and returns its results. */
  public int[] call(Routine routine, int... arguments) {
    for (int index = 0; index < arguments.length; index++) {
      set(routine.arguments().get(index), arguments[index]);
    }
    run(routine.body());
    return values(routine.results());
  }

  private int evaluate(Node node) {
    if (Arithmetic.covers(node.op())) {
      return Arithmetic.apply(node.op(), input(node, 0), input(node, 1), input(node, 2));
    }
    return switch (node.op()) {
      case CALL -> {
        int[] results = call(node.detail(Routine.class), values(node.inputs()));
        tuples.put(node, results);
        yield results.length == 0 ? 0 : results[0];
      }
      case PART -> Objects.requireNonNull(tuples.get(node.input(0)))[node.immediate()];
      default -> model.apply(node, this::value);
    };
  }

  private int input(Node node, int index) {
    return index < node.inputCount() ? value(node.input(index)) : 0;
  }

  private int[] values(List<Node> nodes) {
    int[] result = new int[nodes.size()];
    Arrays.setAll(result, index -> value(nodes.get(index)));
    return result;
  }
}
