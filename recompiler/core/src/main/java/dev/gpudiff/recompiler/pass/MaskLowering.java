package dev.gpudiff.recompiler.pass;

import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Masks;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Removes every {@link Op#LANE_BIT}. A lane's bit of a mask that came from compares through bitwise
 * logic is that logic on the lane's own bools, so most masks never have to be gathered from the
 * wave.
 */
public final class MaskLowering {
  /** Deeper logic is read from the gathered mask, which bounds the recursion. */
  private static final int MAX_DEPTH = 400;

  private final Graph graph;
  private final Map<Node, Block> homes = new HashMap<>();
  private final Map<Node, Integer> positions = new HashMap<>();
  private final Map<List<Node>, Node> bits = new HashMap<>();
  private final Map<Node, List<Node>> inserted = new HashMap<>();
  private final Map<Block, List<Node>> appended = new HashMap<>();
  private final Deque<Runnable> unfilledPhis = new ArrayDeque<>();

  private MaskLowering(Graph graph) {
    this.graph = graph;
    for (Block block : graph.blocks()) {
      Stream.concat(block.phis().stream(), block.nodes().stream())
          .forEach(
              node -> {
                homes.put(node, block);
                positions.put(node, positions.size());
              });
    }
  }

  public static void run(Graph graph) {
    new MaskLowering(graph).run();
  }

  private void run() {
    for (Node node : graph.nodes()) {
      if (node.op() == Op.LANE_BIT) {
        node.replaceWith(bit(node.inputs(), after(node), 0));
      }
    }
    while (!unfilledPhis.isEmpty()) {
      unfilledPhis.pop().run();
    }
    for (Block block : graph.blocks()) {
      List<Node> old = List.copyOf(block.nodes());
      block.nodes().clear();
      for (Node node : old) {
        block.nodes().add(node);
        block.nodes().addAll(inserted.getOrDefault(node, List.of()));
      }
      block.nodes().addAll(appended.getOrDefault(block, List.of()));
    }
    TrivialPhis.remove(graph);
    Rebuild.graph(graph, MaskLowering::withoutConstantPredicate);
    graph.prune();
  }

  /** Returns this lane's bit of a mask; what cannot be shared is built at the user. */
  private Node bit(List<Node> mask, Builder user, int depth) {
    Node known = bits.get(mask);
    if (known != null) {
      return known;
    }
    Node first = mask.get(0);
    if (IntStream.range(0, mask.size())
        .allMatch(dword -> isBallot(mask.get(dword), dword, first))) {
      return first.input(0);
    }
    Node last =
        Collections.max(mask, Comparator.comparingInt(dword -> positions.getOrDefault(dword, -1)));
    Block home = homes.get(last);
    boolean alike =
        mask.stream()
            .allMatch(
                dword ->
                    dword.op() == last.op() && homes.get(dword) == home
                        || dword.isConstant() && last.op() == Op.PHI);
    if (home != null && alike && last.op() == Op.PHI) {
      return phi(mask, home);
    }
    Node logic =
        home != null && alike && depth < MAX_DEPTH ? logic(mask, after(last), depth + 1) : null;
    if (logic != null) {
      bits.put(mask, logic);
      return logic;
    }
    return Masks.bit(user, mask, user.op(Op.LANE_ID, Type.U32));
  }

  private @Nullable Node logic(List<Node> mask, Builder ir, int depth) {
    IntFunction<Node> operand = index -> bit(inputs(mask, index), ir, depth);
    Node first = mask.get(0);
    return switch (first.op()) {
      case AND -> ir.and(operand.apply(0), operand.apply(1));
      case OR -> ir.or(operand.apply(0), operand.apply(1));
      case XOR -> ir.xor(operand.apply(0), operand.apply(1));
      case NOT -> ir.not(operand.apply(0));
      case SELECT ->
          mask.stream().allMatch(dword -> dword.input(0) == first.input(0))
              ? ir.select(first.input(0), operand.apply(1), operand.apply(2))
              : null;
      default -> null;
    };
  }

  private Node phi(List<Node> mask, Block block) {
    Node phi = graph.newPhi(block, Type.BOOL);
    bits.put(mask, phi);
    unfilledPhis.add(
        () ->
            phi.setInputs(
                IntStream.range(0, block.predecessors().size())
                    .mapToObj(
                        edge -> {
                          List<Node> end =
                              appended.computeIfAbsent(
                                  block.predecessors().get(edge), key -> new ArrayList<>());
                          return bit(inputs(mask, edge), new Builder(graph, end, -1).folding(), 0);
                        })
                    .toList()));
    return phi;
  }

  private Builder after(Node node) {
    return new Builder(
            graph, inserted.computeIfAbsent(node, key -> new ArrayList<>()), node.guestOffset())
        .folding();
  }

  private static List<Node> inputs(List<Node> mask, int index) {
    return mask.stream().map(dword -> dword.isConstant() ? dword : dword.input(index)).toList();
  }

  private static boolean isBallot(Node node, int dword, Node first) {
    return node.op() == Op.BALLOT && node.immediate() == dword && node.input(0) == first.input(0);
  }

  /** An EXEC that turned out to be full leaves selects and conjunctions with nothing to decide. */
  private static Node withoutConstantPredicate(Node node, Builder ir) {
    boolean decided =
        switch (node.op()) {
          case SELECT -> node.input(0).isConstant();
          case BOOL_AND, BOOL_OR -> node.input(0).isConstant() || node.input(1).isConstant();
          default -> false;
        };
    return decided ? ir.folding().node(node.op(), node.type(), 0, null, node.inputs()) : node;
  }
}
