package dev.gpudiff.recompiler.pass;

import dev.gpudiff.isa.Program;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Traversal;
import dev.gpudiff.recompiler.ir.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A wave's memory instructions take effect in order, across all its lanes; the host promises that
 * only within an invocation. This puts a fence between any two that may meet, unless both only
 * read.
 */
public final class Ordering {
  /** Past this many accesses without a fence, one is cheaper than comparing on. */
  private static final int MAX_PENDING = 1024;

  private final Aliasing aliasing;
  private final List<Node> pending = new ArrayList<>();
  private boolean inheritsReads;
  private boolean inheritsWrites;

  private Ordering(Aliasing aliasing) {
    this.aliasing = aliasing;
  }

  public static void run(Graph graph, Program program) {
    Aliasing aliasing = new Aliasing(graph, program);
    Set<Block> afterReads = reachedFrom(graph, node -> node.op() == Op.LOAD);
    Set<Block> afterWrites = reachedFrom(graph, node -> isAccess(node) && node.op() != Op.LOAD);
    Set<Block> afterShared =
        reachedFrom(
            graph, node -> isAccess(node) && !aliasing.isPrivate(node.detail(Access.class)));
    for (Block block : graph.blocks()) {
      Ordering ordering = new Ordering(aliasing);
      boolean onlyPrivate =
          !afterShared.contains(block)
              && block.nodes().stream()
                  .filter(Ordering::isAccess)
                  .allMatch(node -> aliasing.isPrivate(node.detail(Access.class)));
      ordering.inheritsReads = afterReads.contains(block) && !onlyPrivate;
      ordering.inheritsWrites = afterWrites.contains(block) && !onlyPrivate;
      Rebuild.block(graph, block, ordering::visit);
    }
  }

  private Node visit(Node node, Builder ir) {
    if (isAccess(node)) {
      if (inheritsWrites
          || inheritsReads && node.op() != Op.LOAD
          || pending.size() > MAX_PENDING
          || pending.stream().anyMatch(earlier -> conflict(earlier, node))) {
        ir.op(Op.FENCE, Type.NONE);
        pending.clear();
        inheritsReads = false;
        inheritsWrites = false;
      }
      pending.add(node);
    }
    return node;
  }

  private boolean conflict(Node earlier, Node later) {
    return (earlier.op() != Op.LOAD || later.op() != Op.LOAD)
        && earlier.guestOffset() != later.guestOffset()
        && aliasing.mayMeet(earlier.detail(Access.class), later.detail(Access.class));
  }

  /** Returns the blocks that can follow such a node with no barrier between. */
  private static Set<Block> reachedFrom(Graph graph, Predicate<Node> kind) {
    Function<Block, List<Block>> onward =
        block -> block.endsInBarrier() ? List.of() : block.successors();
    List<Block> starts =
        graph.blocks().stream()
            .filter(block -> block.nodes().stream().anyMatch(kind))
            .flatMap(block -> onward.apply(block).stream())
            .toList();
    return new HashSet<>(Traversal.reversePostorder(starts, onward));
  }

  static boolean isAccess(Node node) {
    return node.op() == Op.LOAD || node.op() == Op.STORE || node.op() == Op.ATOMIC;
  }
}
