package dev.gpudiff.results;

import java.util.Set;

/**
 * Results as they were judged, which is what reports tell.
 *
 * @param improved the {@linkplain CaseResult#label labels} of the results that pass although a
 *     baseline expects them to fail
 */
public record Conclusion(RunResults run, Gate.Decision decision, Set<String> improved) {
  /** Judges results that no baseline bears on. */
  public static Conclusion of(RunResults run, Gate gate) {
    return new Conclusion(run, gate.decide(run), Set.of());
  }

  /** Returns the exit code in words. */
  public String headline() {
    return switch (decision.exitCode()) {
      case ExitCode.OK -> "Passed";
      case ExitCode.FAILED -> "Failed";
      default -> "Could not test";
    };
  }
}
