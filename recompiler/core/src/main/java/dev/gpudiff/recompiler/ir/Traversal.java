package dev.gpudiff.recompiler.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Walks a directed graph without recursion, as guest programs can have very long chains of blocks.
 */
public final class Traversal {
  private Traversal() {}

  /** Returns what the roots reach, each vertex before its successors except along cycles. */
  public static <T> List<T> reversePostorder(List<T> roots, Function<T, List<T>> successors) {
    List<T> order = new ArrayList<>();
    Set<T> seen = new HashSet<>();
    Deque<T> path = new ArrayDeque<>();
    Deque<Deque<T>> choices = new ArrayDeque<>();
    choices.push(new ArrayDeque<>(roots));
    while (!choices.isEmpty()) {
      T next = choices.element().pollLast();
      if (next == null) {
        choices.pop();
        if (!path.isEmpty()) {
          order.add(path.pop());
        }
      } else if (seen.add(next)) {
        path.push(next);
        choices.push(new ArrayDeque<>(successors.apply(next)));
      }
    }
    Collections.reverse(order);
    return order;
  }
}
