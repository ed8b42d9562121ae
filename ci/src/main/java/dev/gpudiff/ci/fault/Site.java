package dev.gpudiff.ci.fault;

/** A place in the recompiler's source at which a fault can be planted. */
sealed interface Site permits Call, Computation {
  /** Returns its index among all sites. */
  int id();

  /** Returns the source file below the recompiler's package, the line, and its turn in the line. */
  String place();

  /** Returns what is done there, in a word. */
  String name();

  /** Does what the source says. The operands of a call start with its receiver. */
  Object run(Object[] operands);
}
