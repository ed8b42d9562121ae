package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;

/** How a load or a store maps its elements to registers. */
record Shape(int size, boolean signed, Part part) {
  static final Shape DWORDS = new Shape(Integer.BYTES, false, Part.WHOLE);

  /** The part of the register that is used. */
  enum Part {
    WHOLE("", 0, Bits.DWORD),
    LOW("_d16", 0, 0xffff),
    HIGH("_d16_hi", 16, 0xffff_0000L);

    final String suffix;
    final int shift;
    final long field;

    Part(String suffix, int shift, long field) {
      this.suffix = suffix;
      this.shift = shift;
      this.field = field;
    }
  }
}
