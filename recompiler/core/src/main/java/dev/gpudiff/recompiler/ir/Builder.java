package dev.gpudiff.recompiler.ir;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Appends nodes to a list. Shift counts are taken modulo 32. The logical operations take either
 * dwords or bools. A constant operand of a commutative operation goes second.
 */
public final class Builder {
  private final Graph graph;
  private final List<Node> nodes;
  private final int guestOffset;
  private final @Nullable Map<Expression, Node> known;

  /** A builder that emits what it is asked to, leaving optimization to the changes. */
  public Builder(Graph graph, List<Node> nodes, int guestOffset) {
    this(graph, nodes, guestOffset, null);
  }

  private Builder(
      Graph graph, List<Node> nodes, int guestOffset, @Nullable Map<Expression, Node> known) {
    this.graph = graph;
    this.nodes = nodes;
    this.guestOffset = guestOffset;
    this.known = known;
  }

  /**
   * Returns a builder for the same place that folds constants and builds nothing twice. It is for
   * code that is the recompiler's own: routines, masks, addressing.
   */
  public Builder folding() {
    return known != null ? this : new Builder(graph, nodes, guestOffset, new HashMap<>());
  }

  public Graph graph() {
    return graph;
  }

  /** Appends any node. */
  public Node node(Op op, Type type, int immediate, @Nullable Object detail, List<Node> inputs) {
    Node[] current = new Node[inputs.size()];
    for (int index = 0; index < current.length; index++) {
      current[index] = inputs.get(index).current();
    }
    if (op.isCommutative() && current[0].isConstant()) {
      current = new Node[] {current[1], current[0]};
    }
    Node folded = known == null ? null : Folding.fold(graph, op, type, Arrays.asList(current));
    if (folded != null) {
      return folded;
    }
    Node node = graph.newNode(op, type, immediate, detail, guestOffset, current);
    Node twin =
        known != null && node.isPure() ? known.putIfAbsent(Expression.of(node), node) : null;
    if (twin != null) {
      return twin;
    }
    nodes.add(node);
    return node;
  }

  /** Appends a node with neither immediate nor detail. */
  public Node op(Op op, Type type, Node... inputs) {
    return node(op, type, 0, null, Arrays.asList(inputs));
  }

  /** Appends a dword that the immediate picks, such as a {@link Op#PARAMETER}. */
  public Node numbered(Op op, int immediate, Node... inputs) {
    return node(op, Type.U32, immediate, null, Arrays.asList(inputs));
  }

  /**
   * Calls a routine, which is built on first use (see {@link Graph#routine}), and returns its
   * results.
   */
  public List<Node> call(String name, Routine.Body body, Node... arguments) {
    Routine routine = graph.routine(name, Arrays.stream(arguments).map(Node::type).toList(), body);
    return parts(
        node(Op.CALL, routine.type(), 0, routine, Arrays.asList(arguments)),
        routine.results().size());
  }

  /** Returns the {@code count} values that a node yields. */
  public List<Node> parts(Node node, int count) {
    return IntStream.range(0, count)
        .mapToObj(part -> count == 1 ? node : numbered(Op.PART, part, node))
        .toList();
  }

  public Node constant(int value) {
    return graph.constant(Type.U32, value);
  }

  public Node bool(boolean value) {
    return graph.constant(Type.BOOL, value ? 1 : 0);
  }

  public Node add(Node a, Node b) {
    return op(Op.ADD, Type.U32, a, b);
  }

  public Node add(Node a, int b) {
    return add(a, constant(b));
  }

  public Node sub(Node a, Node b) {
    return op(Op.SUB, Type.U32, a, b);
  }

  public Node sub(Node a, int b) {
    return sub(a, constant(b));
  }

  public Node mul(Node a, Node b) {
    return op(Op.MUL, Type.U32, a, b);
  }

  public Node mul(Node a, int b) {
    return mul(a, constant(b));
  }

  public Node mulHighU(Node a, Node b) {
    return op(Op.MUL_HIGH_U, Type.U32, a, b);
  }

  public Node mulHighS(Node a, Node b) {
    return op(Op.MUL_HIGH_S, Type.U32, a, b);
  }

  public Node minU(Node a, Node b) {
    return op(Op.MIN_U, Type.U32, a, b);
  }

  public Node minU(Node a, int b) {
    return minU(a, constant(b));
  }

  public Node maxU(Node a, Node b) {
    return op(Op.MAX_U, Type.U32, a, b);
  }

  public Node maxU(Node a, int b) {
    return maxU(a, constant(b));
  }

  public Node minS(Node a, Node b) {
    return op(Op.MIN_S, Type.U32, a, b);
  }

  public Node minS(Node a, int b) {
    return minS(a, constant(b));
  }

  public Node maxS(Node a, Node b) {
    return op(Op.MAX_S, Type.U32, a, b);
  }

  public Node maxS(Node a, int b) {
    return maxS(a, constant(b));
  }

  public Node eq(Node a, Node b) {
    return op(Op.EQ, Type.BOOL, a, b);
  }

  public Node eq(Node a, int b) {
    return eq(a, constant(b));
  }

  public Node ne(Node a, Node b) {
    return op(Op.NE, Type.BOOL, a, b);
  }

  public Node ne(Node a, int b) {
    return ne(a, constant(b));
  }

  public Node ltU(Node a, Node b) {
    return op(Op.LT_U, Type.BOOL, a, b);
  }

  public Node ltU(Node a, int b) {
    return ltU(a, constant(b));
  }

  public Node leU(Node a, Node b) {
    return op(Op.LE_U, Type.BOOL, a, b);
  }

  public Node leU(Node a, int b) {
    return leU(a, constant(b));
  }

  public Node ltS(Node a, Node b) {
    return op(Op.LT_S, Type.BOOL, a, b);
  }

  public Node ltS(Node a, int b) {
    return ltS(a, constant(b));
  }

  public Node leS(Node a, Node b) {
    return op(Op.LE_S, Type.BOOL, a, b);
  }

  public Node gtU(Node a, Node b) {
    return op(Op.LT_U, Type.BOOL, b, a);
  }

  public Node gtU(Node a, int b) {
    return gtU(a, constant(b));
  }

  public Node geU(Node a, Node b) {
    return op(Op.LE_U, Type.BOOL, b, a);
  }

  public Node geU(Node a, int b) {
    return geU(a, constant(b));
  }

  public Node gtS(Node a, Node b) {
    return op(Op.LT_S, Type.BOOL, b, a);
  }

  public Node gtS(Node a, int b) {
    return gtS(a, constant(b));
  }

  public Node geS(Node a, Node b) {
    return op(Op.LE_S, Type.BOOL, b, a);
  }

  public Node geS(Node a, int b) {
    return geS(a, constant(b));
  }

  public Node bitCount(Node a) {
    return op(Op.BIT_COUNT, Type.U32, a);
  }

  public Node bitReverse(Node a) {
    return op(Op.BIT_REVERSE, Type.U32, a);
  }

  public Node lowestBit(Node a) {
    return op(Op.LOWEST_BIT, Type.U32, a);
  }

  public Node highestBit(Node a) {
    return op(Op.HIGHEST_BIT, Type.U32, a);
  }

  public Node asBits(Node a) {
    return op(Op.AS_BITS, Type.U32, a);
  }

  /** Divides; the divisor must never be zero, in any lane, active or not. */
  public Node divU(Node a, Node divisor) {
    return op(Op.DIV_U, Type.U32, a, divisor);
  }

  public Node and(Node a, Node b) {
    return logic(Op.AND, Op.BOOL_AND, a, b);
  }

  public Node and(Node a, int b) {
    return and(a, constant(b));
  }

  public Node or(Node a, Node b) {
    return logic(Op.OR, Op.BOOL_OR, a, b);
  }

  public Node or(Node a, int b) {
    return or(a, constant(b));
  }

  public Node xor(Node a, Node b) {
    return logic(Op.XOR, Op.BOOL_XOR, a, b);
  }

  public Node xor(Node a, int b) {
    return xor(a, constant(b));
  }

  public Node not(Node a) {
    return logic(Op.NOT, Op.BOOL_NOT, a);
  }

  public Node shl(Node a, Node count) {
    return shift(Op.SHL, a, count);
  }

  public Node shl(Node a, int count) {
    return shl(a, constant(count));
  }

  public Node shr(Node a, Node count) {
    return shift(Op.SHR, a, count);
  }

  public Node shr(Node a, int count) {
    return shr(a, constant(count));
  }

  public Node sar(Node a, Node count) {
    return shift(Op.SAR, a, count);
  }

  public Node sar(Node a, int count) {
    return sar(a, constant(count));
  }

  /** Returns a field, zero-extended. */
  public Node extractU(Node a, int offset, int width) {
    return extract(Op.EXTRACT_U, a, offset, width);
  }

  /** Returns a field, sign-extended. */
  public Node extractS(Node a, int offset, int width) {
    return extract(Op.EXTRACT_S, a, offset, width);
  }

  /** Returns whether any bit of the mask is set in the value. */
  public Node test(Node a, int mask) {
    return ne(and(a, mask), 0);
  }

  public Node select(Node condition, Node a, Node b) {
    return condition.isConstant()
        ? condition.is(1) ? a : b
        : op(Op.SELECT, a.type(), condition, a, b);
  }

  public Node select(Node condition, int a, int b) {
    return select(condition, constant(a), constant(b));
  }

  /** Returns the value where the condition holds, and 0 elsewhere. */
  public Node orZero(Node condition, Node a) {
    return select(condition, a, constant(0));
  }

  /** Returns a bool as 0 or 1. */
  public Node bit(Node condition) {
    return select(condition, 1, 0);
  }

  public Node asFloat(Node a) {
    return op(Op.AS_FLOAT, Type.F32, a);
  }

  /** Appends one of the host's float instructions. */
  public Node host(HostFloat operation, Type type, Node... inputs) {
    return node(Op.HOST_FLOAT, type, 0, operation, Arrays.asList(inputs));
  }

  /** Returns the 64-bit operations. */
  public PairBuilder pairs() {
    return new PairBuilder(this);
  }

  private Node logic(Op onDwords, Op onBools, Node... inputs) {
    Type type = inputs[0].type();
    return type == Type.BOOL ? folding().op(onBools, type, inputs) : op(onDwords, type, inputs);
  }

  private Node shift(Op op, Node a, Node count) {
    return op(
        op, Type.U32, a, count.isConstant() ? constant(count.immediate() & 31) : and(count, 31));
  }

  private Node extract(Op op, Node a, int offset, int width) {
    Objects.checkFromIndexSize(offset, width, 32);
    return width == 0 ? constant(0) : op(op, Type.U32, a, constant(offset), constant(width));
  }
}
