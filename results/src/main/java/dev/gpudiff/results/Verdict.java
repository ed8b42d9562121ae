package dev.gpudiff.results;

import java.util.List;

/** What a case showed on one device. The first that fits wins. */
public enum Verdict {
  BAD_CASE,
  UNSUPPORTED,
  REGRESSION,
  QUIRK,
  ALREADY_FAILING,
  FIXED,
  UNSTABLE,
  CHANGED,
  INCONCLUSIVE,
  SAME;

  private static final List<Verdict> WORST_FIRST =
      List.of(
          REGRESSION,
          BAD_CASE,
          CHANGED,
          ALREADY_FAILING,
          UNSTABLE,
          INCONCLUSIVE,
          UNSUPPORTED,
          QUIRK,
          FIXED,
          SAME);

  /** Returns 0 for the worst, and more for better ones. */
  public int rank() {
    return WORST_FIRST.indexOf(this);
  }

  /** Returns how it counts. When both sides are this build, a fault that they share is its own. */
  public Standing standing(boolean bothSidesAreThisBuild) {
    return switch (this) {
      case BAD_CASE, REGRESSION, CHANGED -> Standing.FAILED;
      case ALREADY_FAILING -> bothSidesAreThisBuild ? Standing.FAILED : Standing.SKIPPED;
      case UNSUPPORTED, UNSTABLE, INCONCLUSIVE -> Standing.SKIPPED;
      case QUIRK, FIXED, SAME -> Standing.PASSED;
    };
  }

  @Override
  public String toString() {
    return Labels.of(this);
  }
}
