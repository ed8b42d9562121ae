package dev.gpudiff.harness.cli;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.report.PlainText;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;

/**
 * Counts a run's cases, and names its failing verdicts as they come, so that a long run can be
 * stopped early and one that is killed leaves them in its log.
 */
final class RunProgress implements AutoCloseable {
  /** A run that ends sooner has only its report. */
  private static final Duration QUIET = Duration.ofSeconds(10);

  private static final int MOST_NAMED = 25;

  private final Progress progress;
  private final InstantSource clock;
  private final Instant quietUntil;
  private final List<String> unsaid = new ArrayList<>();
  private int failures;

  RunProgress(int cases, PrintWriter err, InstantSource clock) {
    progress = new Progress("cases", cases, err);
    this.clock = clock;
    quietUntil = clock.instant().plus(QUIET);
  }

  /** Takes one case's results, from any thread. */
  synchronized void step(List<CaseResult> results) {
    progress.step();
    results.stream().filter(result -> result.standing() == Standing.FAILED).forEach(this::note);
    if (!clock.instant().isBefore(quietUntil)) {
      unsaid.forEach(progress::say);
      unsaid.clear();
    }
  }

  private void note(CaseResult failure) {
    failures++;
    if (failures <= MOST_NAMED) {
      String line =
          "So far, " + failure.verdict() + ": " + failure.name() + " on " + failure.device();
      unsaid.add(PlainText.line(line, 200));
    } else if (failures == MOST_NAMED + 1) {
      unsaid.add("The report will have the rest.");
    }
  }

  @Override
  public void close() {
    progress.close();
  }
}
