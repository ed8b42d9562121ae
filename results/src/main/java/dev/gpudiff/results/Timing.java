package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the sides' modules cost on one device.
 *
 * @param candidates how many cases could have been timed
 * @param cases those that were
 */
public record Timing(String device, int candidates, List<TimedCase> cases) {
  /** One case's rounds, in order. */
  public record TimedCase(String name, List<Round> rounds) {}

  /** Each side twice, in the order ABBA; each figure is the mean of the two. */
  public record Round(Pair pipeline, Pair dispatch) {}

  /** A time for each side, in nanoseconds; 0 when the device cannot tell. */
  public record Pair(long base, long head) {}

  /** Compares cold pipeline creation. */
  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public Estimate pipeline() {
    return Estimate.of(rounds().map(Round::pipeline).toList());
  }

  /** Compares dispatches. */
  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public Estimate dispatch() {
    return Estimate.of(rounds().map(Round::dispatch).toList());
  }

  private Stream<Round> rounds() {
    return cases.stream().flatMap(timed -> timed.rounds().stream());
  }
}
