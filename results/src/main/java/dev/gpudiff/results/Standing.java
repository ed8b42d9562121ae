package dev.gpudiff.results;

/** How a verdict counts. */
public enum Standing {
  PASSED,
  FAILED,
  SKIPPED;

  @Override
  public String toString() {
    return Labels.of(this);
  }
}
