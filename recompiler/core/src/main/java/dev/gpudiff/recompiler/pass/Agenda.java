package dev.gpudiff.recompiler.pass;

import dev.gpudiff.recompiler.ir.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Tells which of a block's nodes become ready as others are placed in a new order. A node waits for
 * its inputs, and one that is not pure for the one before it that is not.
 */
final class Agenda {
  private static final class Entry {
    private final int position;
    private final List<Node> dependents = new ArrayList<>();
    private int awaited;

    Entry(int position) {
      this.position = position;
    }
  }

  private final Map<Node, Entry> entries = new HashMap<>();
  private final List<Node> first = new ArrayList<>();

  Agenda(List<Node> nodes) {
    List<Node> lastImpure = List.of();
    for (Node node : nodes) {
      entries.put(node, new Entry(entries.size()));
      await(node, node.inputs());
      if (!node.isPure()) {
        await(node, lastImpure);
        lastImpure = List.of(node);
      }
      if (entry(node).awaited == 0) {
        first.add(node);
      }
    }
  }

  private void await(Node node, List<Node> others) {
    for (Node other : others) {
      if (entries.containsKey(other)) {
        entry(other).dependents.add(node);
        entry(node).awaited++;
      }
    }
  }

  /** Returns the nodes that wait for nothing at the start. */
  List<Node> first() {
    return first;
  }

  /** Places a node, and returns those that waited only for it. */
  List<Node> place(Node node) {
    List<Node> ready = new ArrayList<>();
    for (Node dependent : entry(node).dependents) {
      if (--entry(dependent).awaited == 0) {
        ready.add(dependent);
      }
    }
    return ready;
  }

  /** Returns the order that the nodes had in the block. */
  Comparator<Node> oldOrder() {
    return Comparator.comparingInt(node -> entry(node).position);
  }

  private Entry entry(Node node) {
    return Objects.requireNonNull(entries.get(node));
  }
}
