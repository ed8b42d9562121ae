package dev.gpudiff.recompiler.ir;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An operation and its value. A replaced node forwards to its replacement. */
public final class Node {
  private final int id;
  private final Op op;
  private final Type type;
  private final int immediate;
  private final @Nullable Object detail;
  private final int guestOffset;
  private Node[] inputs;
  private @Nullable Node replacement;
  private boolean kept;

  Node(
      int id,
      Op op,
      Type type,
      int immediate,
      @Nullable Object detail,
      int guestOffset,
      Node[] inputs) {
    this.id = id;
    this.op = op;
    this.type = type;
    this.immediate = immediate;
    this.detail = detail;
    this.guestOffset = guestOffset;
    this.inputs = inputs;
  }

  /** Returns a small number that no other node of the graph has. */
  public int id() {
    return id;
  }

  public Op op() {
    return op;
  }

  public Type type() {
    return type;
  }

  public int immediate() {
    return immediate;
  }

  /** Returns the byte offset of the guest instruction that this came from, or -1. */
  public int guestOffset() {
    return guestOffset;
  }

  /** Returns the detail that the operation's description names. */
  public <T> T detail(Class<T> kind) {
    return kind.cast(Objects.requireNonNull(detail));
  }

  public Optional<Object> detail() {
    return Optional.ofNullable(detail);
  }

  public int inputCount() {
    return inputs.length;
  }

  public Node input(int index) {
    if (inputs[index].replacement != null) {
      inputs[index] = inputs[index].current();
    }
    return inputs[index];
  }

  public List<Node> inputs() {
    Node[] current = new Node[inputs.length];
    for (int index = 0; index < current.length; index++) {
      current[index] = input(index);
    }
    return Arrays.asList(current);
  }

  public void setInputs(List<Node> nodes) {
    inputs = nodes.toArray(Node[]::new);
  }

  /** Returns what stands for this node now. */
  public Node current() {
    Node node = this;
    while (node.replacement != null) {
      node = node.replacement;
    }
    return node;
  }

  /** Sends every use of this node to another. */
  public void replaceWith(Node other) {
    Node target = other.current();
    if (target.type != type || target == this) {
      throw new IllegalArgumentException(this + " cannot become " + target);
    }
    target.kept |= kept;
    replacement = target;
  }

  public boolean isReplaced() {
    return replacement != null;
  }

  public boolean isConstant() {
    return op == Op.CONSTANT;
  }

  /** Returns whether this is that very constant. */
  public boolean is(int value) {
    return isConstant() && immediate == value;
  }

  /** Returns whether the value depends on the inputs alone, and nothing else happens. */
  public boolean isPure() {
    return op == Op.CALL ? detail(Routine.class).isPure() : op.isPure();
  }

  /** Returns whether this must run even if nothing uses its value. */
  public boolean hasEffect() {
    return op == Op.CALL ? detail(Routine.class).hasEffect() : op.hasEffect();
  }

  /** Returns how many operations this is once every call is inlined. */
  public int inlinedSize() {
    return op == Op.CALL ? detail(Routine.class).inlinedSize() : 1;
  }

  /** Returns whether this is a guest result, which stays until dead-code removal drops it. */
  public boolean isKept() {
    return kept;
  }

  public void setKept(boolean kept) {
    this.kept = kept;
  }

  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public String toString() {
    if (!isConstant()) {
      return "%" + id;
    }
    return type == Type.BOOL
        ? Boolean.toString(immediate != 0)
        : "0x" + Integer.toHexString(immediate);
  }
}
