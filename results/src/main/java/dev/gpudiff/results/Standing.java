package dev.gpudiff.results;

/** How a verdict counts. */
public enum Standing {
  PASSED,
  FAILED,
  SKIPPED;

  /** Returns 0 for the worst, and more for better ones. */
  public int rank() {
    return switch (this) {
      case FAILED -> 0;
      case SKIPPED -> 1;
      case PASSED -> 2;
    };
  }

  @Override
  public String toString() {
    return Labels.of(this);
  }
}
