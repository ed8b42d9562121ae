package dev.gpudiff.cases.generate;

/** A kind of work. Each program takes a few, so that it has enough of each for them to meet. */
public enum Theme {
  INTEGERS(50),
  HALVES(35),
  FLOATS(30),
  DOUBLES(6),
  BIT_FIELDS(35),
  COMPARES(30),
  SCALARS(30),
  LANES(25),
  LDS(20),
  MEMORY(20),
  DIVERGENCE(35),
  LOOPS(25),
  BRANCHES(20),
  IMAGES(15);

  private final int percent;

  Theme(int percent) {
    this.percent = percent;
  }

  /** Returns how many programs in a hundred take it. */
  int percent() {
    return percent;
  }

  /** Returns whether it only wraps other work. */
  boolean isControl() {
    return this == DIVERGENCE || this == LOOPS || this == BRANCHES;
  }
}
