package dev.gpudiff.recompiler.ir;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What a node computes: pure nodes with equal expressions have equal values. */
public record Expression(
    Op op, Type type, int immediate, Optional<Object> detail, List<Node> inputs) {
  /** Returns a node's expression. */
  public static Expression of(Node node) {
    List<Node> inputs = node.inputs();
    if (node.op().isCommutative()) {
      inputs.sort(Comparator.comparingInt(Node::id));
    }
    return new Expression(node.op(), node.type(), node.immediate(), node.detail(), inputs);
  }
}
