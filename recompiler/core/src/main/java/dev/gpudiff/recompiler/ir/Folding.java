package dev.gpudiff.recompiler.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a folding {@link Builder} leaves out of the translation's own scaffolding. */
final class Folding {
  private Folding() {}

  /** Returns an existing node with the value of {@code op(inputs)}, or null. */
  static @Nullable Node fold(Graph graph, Op op, Type type, List<Node> inputs) {
    if (!Arithmetic.covers(op) || op == Op.COPY) {
      return null;
    }
    if ((type == Type.U32 || type == Type.BOOL) && areConstant(inputs)) {
      return graph.constant(type, Arithmetic.apply(op, inputs, Node::immediate));
    }
    Node first = inputs.get(0);
    if (op == Op.SELECT) {
      return first.is(1) || inputs.get(1) == inputs.get(2)
          ? inputs.get(1)
          : first.is(0) ? inputs.get(2) : null;
    }
    if (inputs.size() != 2) {
      return null;
    }
    Node second = inputs.get(1);
    int ones = type == Type.BOOL ? 1 : -1;
    return switch (op) {
      case ADD, XOR, BOOL_XOR, SUB, SHL, SHR, SAR -> second.is(0) ? first : null;
      case OR, BOOL_OR -> second.is(0) ? first : second.is(ones) ? second : null;
      case AND, BOOL_AND -> second.is(ones) ? first : second.is(0) ? second : null;
      case MUL -> second.is(1) ? first : second.is(0) ? second : null;
      default -> null;
    };
  }

  private static boolean areConstant(List<Node> inputs) {
    for (int index = 0; index < inputs.size(); index++) {
      if (!inputs.get(index).isConstant()) {
        return false;
      }
    }
    return true;
  }
}
