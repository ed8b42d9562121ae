package dev.gpudiff.recompiler.ir;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a node computes: pure nodes with equal expressions have equal values. */
public record Expression(
    Op op, Type type, int immediate, Optional<Object> detail, List<Node> inputs) {
  /** Returns a node's expression. */
  public static Expression of(Node node) {
    List<Node> inputs = node.inputs();
    if (node.op().isCommutative() && inputs.get(0).id() > inputs.get(1).id()) {
      Collections.swap(inputs, 0, 1);
    }
    return new Expression(node.op(), node.type(), node.immediate(), node.detail(), inputs);
  }

  /** A record's own hash is slow, and nearly every node is looked up. */
  @Override
  public int hashCode() {
    int hash = 31 * op.ordinal() + immediate;
    for (int index = 0; index < inputs.size(); index++) {
      hash = 8191 * hash + inputs.get(index).id();
    }
    return hash;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Expression that
        && op == that.op
        && type == that.type
        && immediate == that.immediate
        && inputs.equals(that.inputs)
        && detail.equals(that.detail);
  }
}
