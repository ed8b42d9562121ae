package dev.gpudiff.harness.triage.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Two searches by halves. A test that passes is taken to have kept its candidate. */
final class Halving {
  private Halving() {}

  /**
   * Removes as many items as it can: all, then halves, and so on down to single ones, last first.
   */
  static <T> void removeAmong(List<T> items, Predicate<List<T>> failsWithout) {
    List<T> left = new ArrayList<>(items);
    for (int size = left.size(); size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
      for (int end = left.size(); end > 0; end -= size) {
        List<T> chunk = left.subList(Math.max(0, end - size), end);
        if (failsWithout.test(chunk)) {
          chunk.clear();
        }
      }
    }
  }

  /** Lowers a number, trying its least value and then searching by halves. */
  static void lower(int least, int present, IntPredicate failsWith) {
    if (least >= present || failsWith.test(least)) {
      return;
    }
    int passes = least;
    int fails = present;
    while (fails - passes > 1) {
      int middle = passes + (fails - passes) / 2;
      if (failsWith.test(middle)) {
        fails = middle;
      } else {
        passes = middle;
      }
    }
  }
}
