package dev.gpudiff.results;

import java.util.Set;

/**
 * Results as they were judged, which is what reports tell.
 *
 * @param improved the {@linkplain CaseResult#label labels} of the results that pass although a
 *     baseline expects them to fail
 */
public record Conclusion(RunResults run, Gate.Decision decision, Set<String> improved) {
  /** Judges results, and records the demands in them, so that a merge can hold them to the same. */
  public static Conclusion of(RunResults run, Gate gate) {
    return new Conclusion(run.withDemands(gate), gate.decide(run), Set.of());
  }
}
