package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.Rounding;

/** Picks which of the floats around its true value an approximation gives. */
@FunctionalInterface
public interface Bracketing {
  /**
   * Returns the rounding for one result.
   *
   * @param place grows by one from a wave's approximating instruction to its next, and from a lane
   *     to the next that has another source; so a uniform source has a uniform result
   */
  Rounding choose(long place);
}
