package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Traversal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Any control-flow graph as a sequence of blocks and loops, with no block copied. Blocks are
 * numbered in the order laid out, and a variable holds the number of the one that the wave runs
 * next; a part that the wave may not be at is guarded by a test of it. A loop is a strongly
 * connected component, and repeats while that number is one of its own, so irreducible loops need
 * nothing more.
 */
final class Structure {
  /** A block or a loop, holding {@code size} blocks numbered from {@code first}. */
  record Part(int first, int size, boolean guarded, List<Part> loopBody) {}

  private final Function<Block, List<Block>> successors;
  private final List<Block> order = new ArrayList<>();
  private final Map<Block, Integer> numbers = new HashMap<>();
  private final List<Part> parts;

  /**
   * Lays out what the roots reach.
   *
   * @param mayBeElsewhere whether the wave can arrive while it is at none of the roots
   */
  Structure(List<Block> roots, Function<Block, List<Block>> successors, boolean mayBeElsewhere) {
    this.successors = successors;
    parts = sequence(new LinkedHashSet<>(roots), successors, mayBeElsewhere);
  }

  List<Part> parts() {
    return parts;
  }

  Block block(int number) {
    return order.get(number);
  }

  int number(Block block) {
    return Objects.requireNonNull(numbers.get(block));
  }

  /** Returns a number that belongs to no block. */
  int end() {
    return order.size();
  }

  private List<Part> sequence(
      Set<Block> roots, Function<Block, List<Block>> edges, boolean mayBeElsewhere) {
    List<Part> sequence = new ArrayList<>();
    Set<Block> pending = new LinkedHashSet<>(roots);
    boolean elsewhere = mayBeElsewhere;
    for (Set<Block> component : components(List.copyOf(roots), edges)) {
      boolean guarded = elsewhere || !component.containsAll(pending);
      Set<Block> entries =
          pending.stream()
              .filter(component::contains)
              .collect(Collectors.toCollection(LinkedHashSet::new));
      Block any = component.iterator().next();
      int first = order.size();
      List<Part> body = List.of();
      if (component.size() == 1 && !edges.apply(any).contains(any)) {
        numbers.put(any, first);
        order.add(any);
      } else {
        body =
            sequence(
                entries,
                block ->
                    edges.apply(block).stream()
                        .filter(next -> component.contains(next) && !entries.contains(next))
                        .toList(),
                false);
      }
      sequence.add(new Part(first, order.size() - first, guarded, body));
      pending.removeAll(entries);
      for (Block block : component) {
        List<Block> onward = edges.apply(block);
        onward.stream().filter(next -> !component.contains(next)).forEach(pending::add);
        elsewhere |= onward.isEmpty() || onward.size() < successors.apply(block).size();
      }
    }
    return sequence;
  }

  /** Returns the strongly connected components in topological order, by Kosaraju's two walks. */
  private static List<Set<Block>> components(
      List<Block> roots, Function<Block, List<Block>> edges) {
    List<Block> blocks = Traversal.reversePostorder(roots, edges);
    Map<Block, List<Block>> sources = new HashMap<>();
    blocks.forEach(
        block ->
            edges
                .apply(block)
                .forEach(
                    next -> sources.computeIfAbsent(next, key -> new ArrayList<>()).add(block)));
    Set<Block> placed = new HashSet<>();
    List<Set<Block>> components = new ArrayList<>();
    for (Block block : blocks) {
      if (!placed.contains(block)) {
        List<Block> component =
            Traversal.reversePostorder(
                List.of(block),
                each ->
                    sources.getOrDefault(each, List.of()).stream()
                        .filter(source -> !placed.contains(source))
                        .toList());
        placed.addAll(component);
        components.add(new LinkedHashSet<>(component));
      }
    }
    return components;
  }
}
