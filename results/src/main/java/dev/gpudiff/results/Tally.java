package dev.gpudiff.results;

import java.util.List;

/** Results by standing, counting each case on each device. */
public record Tally(int passed, int failed, int skipped) {
  /** Counts results. */
  public static Tally of(List<CaseResult> results) {
    return new Tally(
        count(results, Standing.PASSED),
        count(results, Standing.FAILED),
        count(results, Standing.SKIPPED));
  }

  private static int count(List<CaseResult> results, Standing standing) {
    return (int) results.stream().filter(result -> result.standing() == standing).count();
  }

  @Override
  public String toString() {
    return passed + " passed, " + failed + " failed, " + skipped + " skipped";
  }
}
