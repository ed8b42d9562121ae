package dev.gpudiff.results;

import java.util.List;

/** Results by standing, counting each case on each device. */
public record Tally(int passed, int failed, int skipped) {
  /** Counts results. */
  public static Tally of(List<CaseResult> results) {
    return of(results, List.of());
  }

  /** Counts results, and verdicts that have none. */
  public static Tally of(List<CaseResult> results, List<Merged.Count> unlisted) {
    return new Tally(
        count(results, unlisted, Standing.PASSED),
        count(results, unlisted, Standing.FAILED),
        count(results, unlisted, Standing.SKIPPED));
  }

  private static int count(
      List<CaseResult> results, List<Merged.Count> unlisted, Standing standing) {
    return (int) results.stream().filter(result -> result.standing() == standing).count()
        + unlisted.stream()
            .filter(count -> count.standing() == standing)
            .mapToInt(Merged.Count::cases)
            .sum();
  }

  @Override
  public String toString() {
    return passed + " passed, " + failed + " failed, " + skipped + " skipped";
  }
}
