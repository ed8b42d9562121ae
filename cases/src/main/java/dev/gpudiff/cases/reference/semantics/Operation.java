package dev.gpudiff.cases.reference.semantics;

/**
 * A function of up to three sources, each zero-extended from its width. Bits of the result beyond
 * its width are ignored, and so are sources that the opcode lacks.
 */
@FunctionalInterface
interface Operation {
  long apply(Core core, long a, long b, long c);

  /** Returns 1 for true. */
  static long bit(boolean truth) {
    return truth ? 1 : 0;
  }
}
