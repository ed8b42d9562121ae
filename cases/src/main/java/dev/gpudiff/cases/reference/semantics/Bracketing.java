package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.Rounding;

/** Picks which of the floats around its true value an approximation gives. */
@FunctionalInterface
public interface Bracketing {
  /** Returns the rounding for a lane of the run's n-th approximating instruction. */
  Rounding choose(long ordinal, int lane);
}
