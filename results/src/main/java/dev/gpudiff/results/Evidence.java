package dev.gpudiff.results;

import java.util.BitSet;

/** All that a verdict rests on. */
public record Evidence(
    Truth truth, Conduct base, Conduct head, Difference difference, boolean wroteNothing) {
  /** What the reference established. */
  public enum Truth {
    /** It finished, and met the case's expectations. */
    KNOWN,
    /** It finished, and missed an expectation. */
    CONTRADICTED,
    /** It cannot run the case. */
    ABSENT,
    /** It did not end. */
    ENDLESS
  }

  /** How the two sides' outputs differ. */
  public enum Difference {
    NONE,
    /** Only in bytes that also vary between one side's runs. */
    VARYING,
    REPEATABLE
  }

  /** Returns the first verdict that fits. */
  public Verdict verdict() {
    Verdict verdict = firstFit();
    boolean passes = verdict == Verdict.SAME || verdict == Verdict.FIXED;
    return passes && truth == Truth.ENDLESS ? Verdict.INCONCLUSIVE : verdict;
  }

  private Verdict firstFit() {
    if (truth == Truth.CONTRADICTED) {
      return Verdict.BAD_CASE;
    }
    if (!head.canRun()) {
      boolean lostByHead = base.canRun() && head instanceof Conduct.Unsupported;
      return lostByHead ? Verdict.REGRESSION : Verdict.UNSUPPORTED;
    }
    if (head.isWrong()) {
      return baseIsNoBetter() ? Verdict.ALREADY_FAILING : Verdict.REGRESSION;
    }
    if (base.isWrong() || !base.canRun()) {
      return Verdict.FIXED;
    }
    return switch (difference) {
      case VARYING -> Verdict.UNSTABLE;
      case REPEATABLE -> Verdict.CHANGED;
      case NONE -> wroteNothing ? Verdict.INCONCLUSIVE : Verdict.SAME;
    };
  }

  private boolean baseIsNoBetter() {
    if (base instanceof Conduct.Ran before && head instanceof Conduct.Ran after) {
      BitSet newlyWrong = (BitSet) after.wrongBytes().clone();
      newlyWrong.andNot(before.wrongBytes());
      return newlyWrong.isEmpty() && before.flaws().containsAll(after.flaws());
    }
    return base instanceof Conduct.Broken;
  }
}
