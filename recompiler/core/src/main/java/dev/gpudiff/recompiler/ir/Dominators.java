package dev.gpudiff.recompiler.ir;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Which blocks lie on every path to which, by Cooper, Harvey and Kennedy's iteration. */
public final class Dominators {
  private final Map<Block, Integer> positions = new HashMap<>();
  private final int[] parents;

  /** A walk of the tree numbers the blocks, so that those which one dominates are a range. */
  private final int[] numbers;

  private final int[] subtreeSizes;

  public Dominators(Graph graph) {
    List<Block> blocks = graph.blocks();
    blocks.forEach(block -> positions.put(block, positions.size()));
    parents = new int[blocks.size()];
    Arrays.fill(parents, 1, parents.length, -1);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int index = 1; index < parents.length; index++) {
        int parent =
            blocks.get(index).predecessors().stream()
                .mapToInt(this::position)
                .filter(other -> parents[other] >= 0)
                .reduce(this::common)
                .orElseThrow();
        changed |= parent != parents[index];
        parents[index] = parent;
      }
    }
    numbers = new int[parents.length];
    subtreeSizes = new int[parents.length];
    Arrays.fill(subtreeSizes, 1);
    // A parent comes before its children: first each number is its distance from the parent's.
    for (int index = parents.length - 1; index > 0; index--) {
      numbers[index] = subtreeSizes[parents[index]];
      subtreeSizes[parents[index]] += subtreeSizes[index];
    }
    for (int index = 1; index < parents.length; index++) {
      numbers[index] += numbers[parents[index]];
    }
  }

  /** Returns whether every path to the second block passes the first; a block dominates itself. */
  public boolean dominates(Block first, Block second) {
    int distance = numbers[position(second)] - numbers[position(first)];
    return distance >= 0 && distance < subtreeSizes[position(first)];
  }

  private int position(Block block) {
    return Objects.requireNonNull(positions.get(block));
  }

  private int common(int first, int second) {
    int left = first;
    int right = second;
    while (left != right) {
      if (left > right) {
        left = parents[left];
      } else {
        right = parents[right];
      }
    }
    return left;
  }
}
