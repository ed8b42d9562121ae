package dev.gpudiff.cases.generate;

import java.util.List;
import java.util.Random;

/** Random choices. {@link Random} has one algorithm in every Java runtime. */
final class Dice {
  private final Random random;

  /** Takes numbers that together name a stream; neighbours give unrelated streams. */
  Dice(long... name) {
    long seed = 0;
    for (long part : name) {
      seed = (seed + part + 1) * 0x9e3779b97f4a7c15L;
      seed = (seed ^ seed >>> 29) * 0xbf58476d1ce4e5b9L;
      seed ^= seed >>> 32;
    }
    random = new Random(seed);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  int between(int least, int most) {
    return least + below(most - least + 1);
  }

  boolean percent(int chance) {
    return below(100) < chance;
  }

  int dword() {
    return random.nextInt();
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  String pick(String... choices) {
    return pick(List.of(choices));
  }

  /** Returns a dword that is often at an edge: a run of ones, or next to a power of two. */
  int edgeDword() {
    return switch (below(4)) {
      case 0 -> -1 >>> below(32) << below(32);
      case 1 -> (1 << below(32)) + between(-1, 1);
      default -> dword();
    };
  }

  static String hex(int dword) {
    return "0x" + Integer.toHexString(dword);
  }
}
