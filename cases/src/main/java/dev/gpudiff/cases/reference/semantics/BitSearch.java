package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;

/** Finds a bit in a word of 32 or 64 bits; each search gives -1 if there is none. */
final class BitSearch {
  private BitSearch() {}

  static long lowestOne(long word) {
    return word == 0 ? -1 : Bits.first(word);
  }

  /** Counts from the top. */
  static long highestOne(long word, int width) {
    return word == 0 ? -1 : Long.numberOfLeadingZeros(word << -width);
  }

  /** Finds the first bit from the top that differs from the sign. */
  static long highestChange(long word, int width) {
    return highestOne(Bits.signed(word, width) < 0 ? word ^ Bits.low(width) : word, width);
  }
}
