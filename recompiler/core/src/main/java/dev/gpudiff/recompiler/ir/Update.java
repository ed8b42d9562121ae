package dev.gpudiff.recompiler.ir;

/** What an atomic makes of the old value. */
public sealed interface Update {
  /** A 32-bit update that the host has. */
  enum Native implements Update {
    SWAP,
    /** Operands: the new value, then the comparand. */
    COMPARE_SWAP,
    ADD,
    SUB,
    MIN_S,
    MIN_U,
    MAX_S,
    MAX_U,
    AND,
    OR,
    XOR
  }

  /**
   * Any other, run in a compare-and-swap loop. The routine takes the old value's dwords and then
   * the operands, and returns the new value's one or two dwords.
   */
  record Computed(Routine routine) implements Update {}
}
