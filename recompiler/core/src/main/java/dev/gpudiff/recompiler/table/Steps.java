package dev.gpudiff.recompiler.table;

import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A stretch as a list of steps, with the values that it takes and those that it gives. */
final class Steps {
  /** A dword that a step reads or writes: a node's value, or a part of its tuple. */
  record Value(Node node, int part) {}

  /** One row. */
  sealed interface Step {
    List<Node> operands();
  }

  /**
   * Does what an example does.
   *
   * @param result the example itself, or the phi that it is copied to
   */
  record Compute(Node example, List<Node> operands, Node result) implements Step {}

  /**
   * Goes to a block if its one operand holds.
   *
   * @param target nothing for the table's end
   */
  record Jump(List<Node> operands, Optional<Block> target) implements Step {}

  /** What decides the code of a step. */
  record Kind(Op op, Type type, int immediate, Optional<Object> detail, List<Type> operands) {
    static Kind of(Node node) {
      return new Kind(
          node.op(),
          node.type(),
          node.immediate(),
          node.detail(),
          node.inputs().stream().map(Node::type).toList());
    }
  }

  private final Stretch stretch;
  private final List<Step> list = new ArrayList<>();
  private final Map<Block, Integer> starts = new HashMap<>();
  private final Map<Kind, Node> examples = new LinkedHashMap<>();

  /** Equal leaves share a cell. Unoptimized code has one for each use. */
  private final Map<Kind, Node> leaves = new HashMap<>();

  private final Set<Node> computed;
  private final Set<Node> taken = new LinkedHashSet<>();
  private final Set<Node> given = new LinkedHashSet<>();

  Steps(Graph graph, Stretch stretch) {
    this.stretch = stretch;
    computed = stretch.nodes().filter(node -> !node.op().isLeaf()).collect(Collectors.toSet());
    Builder ir = new Builder(graph, new ArrayList<>(), -1);
    Node copy = ir.op(Op.COPY, Type.U32, ir.constant(0));
    List<Block> blocks = stretch.blocks();
    for (int index = 0; index < blocks.size(); index++) {
      Block block = blocks.get(index);
      starts.put(block, list.size());
      block.nodes().stream()
          .filter(node -> computed.contains(node) && !isCast(node) && node.op() != Op.PART)
          .forEach(node -> add(new Compute(node, node.inputs(), node)));
      if (index + 1 < blocks.size()) {
        leave(block, blocks.get(index + 1), copy, ir.bool(true));
      }
    }
  }

  /** A block writes the phis of all its successors, whichever way it then goes. */
  private void leave(Block block, Block following, Node copy, Node always) {
    List<Block> successors = block.successors();
    for (Block successor : successors) {
      int edge = successor.predecessors().indexOf(block);
      successor.phis().forEach(phi -> add(new Compute(copy, List.of(phi.input(edge)), phi)));
    }
    List<Node> conditions = block.conditions();
    for (int index = 0; index < conditions.size(); index++) {
      add(new Jump(List.of(conditions.get(index)), Optional.of(successors.get(index))));
    }
    Optional<Block> otherwise = successors.stream().skip(conditions.size()).findFirst();
    if (!otherwise.equals(Optional.of(following))) {
      add(new Jump(List.of(always), otherwise));
    }
  }

  private void add(Step step) {
    list.add(step);
    if (step instanceof Compute compute) {
      examples.putIfAbsent(Kind.of(compute.example()), compute.example());
    }
    for (Node operand : step.operands()) {
      Node source = value(operand).node();
      if (!source.isConstant() && !computed.contains(source)) {
        taken.add(source);
      }
    }
  }

  /** Notes that code outside the table uses a node, which may be one of the stretch's. */
  void give(Node node) {
    if (computed.contains(node)) {
      if (isCast(node)) {
        give(node.input(0));
      }
      given.add(node);
    }
  }

  /** Returns the dword that holds a node. Cells have no type, so a cast takes no step. */
  Value value(Node node) {
    if (node.op().isLeaf() && !node.isConstant()) {
      return new Value(leaves.computeIfAbsent(Kind.of(node), kind -> node), 0);
    }
    if (computed.contains(node) && isCast(node)) {
      return value(node.input(0));
    }
    return computed.contains(node) && node.op() == Op.PART
        ? new Value(node.input(0), node.immediate())
        : new Value(node, 0);
  }

  static boolean isCast(Node node) {
    return node.op() == Op.AS_FLOAT || node.op() == Op.AS_BITS;
  }

  Stretch stretch() {
    return stretch;
  }

  List<Step> list() {
    return list;
  }

  /** Returns the index of the step that a jump goes to. */
  int target(Jump jump) {
    return jump.target().map(starts::get).orElse(list.size());
  }

  /** Returns a node of each kind. */
  Map<Kind, Node> examples() {
    return examples;
  }

  /** Returns the values from outside that its steps read. */
  Set<Node> taken() {
    return taken;
  }

  /** Returns its nodes that are used outside, each cast after its input. */
  Set<Node> given() {
    return given;
  }
}
