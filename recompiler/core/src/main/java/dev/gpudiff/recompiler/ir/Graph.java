package dev.gpudiff.recompiler.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program in SSA form. */
public final class Graph {
  private final List<Block> blocks = new ArrayList<>();
  private final Map<Long, Node> constants = new HashMap<>();
  private final Map<String, Routine> routines = new HashMap<>();
  private int nodeCount;

  /** Returns the blocks in reverse postorder. The first is the entry, and has no predecessor. */
  public List<Block> blocks() {
    return blocks;
  }

  /** Appends a block. */
  public Block newBlock(String label) {
    Block block = new Block(label);
    blocks.add(block);
    return block;
  }

  /** Adds a phi, as yet without inputs, to a block. */
  public Node newPhi(Block block, Type type) {
    Node phi = newNode(Op.PHI, type, 0, null, -1);
    block.phis().add(phi);
    return phi;
  }

  /** Returns a bound on the ids of all nodes so far. */
  public int nodeCount() {
    return nodeCount;
  }

  /** Returns every phi and node, block by block. */
  public List<Node> nodes() {
    List<Node> all = new ArrayList<>();
    for (Block block : blocks) {
      all.addAll(block.phis());
      all.addAll(block.nodes());
    }
    return all;
  }

  /** Removes the nodes that were replaced, and those that no effect, branch or kept node needs. */
  public void prune() {
    List<Node> roots = new ArrayList<>();
    for (Block block : blocks) {
      roots.addAll(block.conditions());
    }
    for (Node node : nodes()) {
      if (!node.isReplaced() && (node.isKept() || node.hasEffect())) {
        roots.add(node);
      }
    }
    BitSet live = neededBy(roots);
    for (Block block : blocks) {
      block.phis().removeIf(node -> !live.get(node.id()));
      block.nodes().removeIf(node -> !live.get(node.id()));
    }
  }

  /** Returns the ids of some nodes and of all that they use. */
  public static BitSet neededBy(List<Node> roots) {
    BitSet live = new BitSet();
    Deque<Node> work = new ArrayDeque<>(roots);
    roots.forEach(root -> live.set(root.id()));
    while (!work.isEmpty()) {
      Node node = work.pop();
      for (int index = 0; index < node.inputCount(); index++) {
        Node input = node.input(index);
        if (!live.get(input.id())) {
          live.set(input.id());
          work.push(input);
        }
      }
    }
    return live;
  }

  /**
   * Returns the routine of that name, building it on first use. The name must say all that the body
   * depends on.
   */
  public Routine routine(String name, List<Type> argumentTypes, Routine.Body body) {
    Routine routine = routines.get(name);
    if (routine == null) {
      List<Node> arguments = new ArrayList<>();
      for (Type type : argumentTypes) {
        arguments.add(newNode(Op.ARGUMENT, type, arguments.size(), null, -1));
      }
      List<Node> nodes = new ArrayList<>();
      List<Node> results = body.build(new Builder(this, nodes, -1).folding(), arguments);
      List<Node> roots = new ArrayList<>(results);
      nodes.stream().filter(Node::hasEffect).forEach(roots::add);
      BitSet live = neededBy(roots);
      nodes.removeIf(node -> !live.get(node.id()));
      routine = new Routine(name, arguments, nodes, results);
      routines.put(name, routine);
    } else if (!routine.arguments().stream().map(Node::type).toList().equals(argumentTypes)) {
      throw new IllegalArgumentException("two routines are named " + name);
    }
    return routine;
  }

  Node constant(Type type, int value) {
    return constants.computeIfAbsent(
        (long) type.ordinal() << 32 | Integer.toUnsignedLong(value),
        key -> newNode(Op.CONSTANT, type, value, null, -1));
  }

  Node newNode(
      Op op, Type type, int immediate, @Nullable Object detail, int guestOffset, Node... inputs) {
    return new Node(nodeCount++, op, type, immediate, detail, guestOffset, inputs);
  }
}
