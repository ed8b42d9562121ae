package dev.gpudiff.isa.image;

/** A field of a descriptor. */
record Bits(int word, int shift, int width) {
  int of(int[] words) {
    return words[word] >>> shift & mask();
  }

  boolean isSet(int[] words) {
    return of(words) != 0;
  }

  void put(int[] words, long value) {
    words[word] |= ((int) value & mask()) << shift;
  }

  private int mask() {
    return -1 >>> -width;
  }
}
