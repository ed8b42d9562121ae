package dev.gpudiff.recompiler.translate.floats;

/** The rounding directions, in the order of their numbers in the MODE register. */
enum Rounding {
  NEAREST_EVEN,
  UP,
  DOWN,
  TO_ZERO
}
