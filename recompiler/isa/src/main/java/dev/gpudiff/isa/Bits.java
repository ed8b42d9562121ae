package dev.gpudiff.isa;

import org.jspecify.annotations.Nullable;

/**
 * Where a value lies in an instruction's first 64 bits: in one run of bits, or in several.
 *
 * @param position the run's lowest bit in the instruction
 * @param place the run's lowest bit in the value
 */
record Bits(int position, int width, int place, @Nullable Bits rest) {
  static final Bits NONE = bits(0, 0);

  static Bits bits(int position, int width) {
    return new Bits(position, width, 0, null);
  }

  static Bits bit(int position) {
    return bits(position, 1);
  }

  /** Returns these bits and another run, which holds the value's bits from {@code runPlace}. */
  Bits and(int runPosition, int runWidth, int runPlace) {
    return new Bits(runPosition, runWidth, runPlace, this);
  }

  int read(long instruction) {
    int run = (int) (instruction >>> position & (1L << width) - 1) << place;
    return rest == null ? run : run | rest.read(instruction);
  }

  /** Returns the value in its position, less the bits that have none. */
  long write(int value) {
    long run = (value >>> place & (1L << width) - 1) << position;
    return rest == null ? run : run | rest.write(value);
  }

  boolean holds(int value) {
    return read(write(value)) == value;
  }
}
