package dev.gpudiff.recompiler.rule;

import dev.gpudiff.recompiler.ir.Arithmetic;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded masks of the kinds that conditions on bits turn on, and the values that fit them. */
final class Masks {
  private static final int[] EDGES = {0, 1, -1, 0xff, 0xffff, 0xffff_0000, 0x7fff_ffff, 1 << 31};
  private static final int EXHAUSTIVE_BITS = 8;
  private static final int SAMPLES = 16;

  private final SplittableRandom random = new SplittableRandom(1);

  int below(int bound) {
    return random.nextInt(bound);
  }

  int next() {
    int mask =
        switch (below(6)) {
          case 0 -> EDGES[below(EDGES.length)];
          case 1 -> Arithmetic.lowMask(below(33));
          case 2 -> Arithmetic.lowMask(below(33)) << below(32);
          case 3 -> 1 << below(32);
          case 4 -> random.nextInt() & random.nextInt() & random.nextInt();
          default -> random.nextInt();
        };
    return below(3) == 0 ? ~mask : mask;
  }

  /** Returns tuples of values within masks: all if the bits are few, else extremes and samples. */
  List<int[]> valuesWithin(List<Integer> masks) {
    List<int[]> tuples = new ArrayList<>();
    int[] tuple = new int[masks.size()];
    if (masks.stream().mapToInt(Integer::bitCount).sum() <= EXHAUSTIVE_BITS) {
      do {
        tuples.add(tuple.clone());
      } while (advance(tuple, masks));
      return tuples;
    }
    for (int corner = 0; corner < (1 << tuple.length) + SAMPLES; corner++) {
      for (int index = 0; index < tuple.length; index++) {
        int bits = corner < 1 << tuple.length ? -(corner >> index & 1) : next();
        tuple[index] = bits & masks.get(index);
      }
      tuples.add(tuple.clone());
    }
    return tuples;
  }

  /** Counts upward in the masks' bits, and returns false on wrapping around. */
  private static boolean advance(int[] tuple, List<Integer> masks) {
    for (int index = 0; index < tuple.length; index++) {
      tuple[index] = tuple[index] - masks.get(index) & masks.get(index);
      if (tuple[index] != 0) {
        return true;
      }
    }
    return false;
  }
}
