package dev.gpudiff.ci.fault;

/**
 * What became of one fault.
 *
 * @param where the case that caught it, if one did
 * @param untried how many cases that reach a survivor were left when the time was up
 */
record Outcome(Fault fault, Fate fate, String where, int untried) {
  @Override
  public String toString() {
    return fault
        + " | "
        + fate
        + (where.isEmpty() ? "" : " | " + where)
        + (untried == 0 ? "" : " | " + untried + " cases untried");
  }
}
