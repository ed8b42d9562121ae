package dev.gpudiff.recompiler.ir;

import java.util.List;

/** A 64-bit value. Not every device has 64-bit integers, so the IR has none. */
public record Pair(Node low, Node high) {
  /** Returns the pair that starts at an index of a list of dwords. */
  public static Pair at(List<Node> dwords, int index) {
    return new Pair(dwords.get(index), dwords.get(index + 1));
  }

  public List<Node> dwords() {
    return List.of(low, high);
  }
}
