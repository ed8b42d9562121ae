package dev.gpudiff.cases.synthesis;

import java.util.List;
import java.util.stream.Stream;

/**
 * What made-up memory holds before anything is learnt about it.
 *
 * @param constants for pages that the scalar unit touches first, where counts and bounds lie
 * @param payload for the other pages
 * @param seeds the first gives every dword, and each later one replaces some
 */
record Recipe(Fill constants, Fill payload, List<Long> seeds) {
  private static final int ONE_REPLACED_IN = 4;

  Recipe(Fill constants, Fill payload, long seed) {
    this(constants, payload, List.of(seed));
  }

  /** Returns a recipe that keeps most of this one's data. */
  Recipe varied(long seed) {
    return new Recipe(constants, payload, Stream.concat(seeds.stream(), Stream.of(seed)).toList());
  }

  /** Returns the seed that decides the eight bytes around an address. */
  long seedAt(long address) {
    long chosen = seeds.get(0);
    for (long seed : seeds) {
      if (Fill.noise(~seed, address & -Long.BYTES) % ONE_REPLACED_IN == 0) {
        chosen = seed;
      }
    }
    return chosen;
  }
}
