package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.triage.Failure;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;

/** Reduces one failure on one device. */
public final class Reducer {
  /** A failure that comes and goes is looked for so often in each candidate. */
  private static final int RUNS_IF_UNSTEADY = 8;

  /**
   * How a reduction ended.
   *
   * @param best absent if the failure did not show again in any form that can be edited
   * @param interruption why it stopped early, if it did
   */
  public record Report(Optional<Reduced> best, Optional<String> interruption, int dispatches) {}

  private final Oracle oracle;
  private final BorrowedDevice device;
  private final Attempts attempts;

  /**
   * Prepares to reduce a trial in which head is at fault.
   *
   * @param progress hears of each result that is better than the one before
   */
  public Reducer(Trial trial, Instant deadline, Consumer<Reduced> progress) {
    Bench bench = trial.bench();
    oracle = trial.oracle();
    device = new BorrowedDevice(bench.device(), bench.device().profile());
    boolean unsteady = trial.result().head().signature().word().isEmpty();
    attempts =
        new Attempts(
            new Bench(
                device,
                bench.builder(),
                bench.survey(),
                Math.max(bench.repeat(), unsteady ? RUNS_IF_UNSTEADY : 1)),
            trial.sides(),
            oracle,
            Failure.of(trial).orElseThrow().atStores(oracle, offset -> offset),
            deadline,
            progress);
  }

  /** Runs the passes until none of them finds anything, or time is up. */
  public Report run() {
    Optional<String> interruption = Optional.empty();
    try {
      if (lift()) {
        shrink();
      }
    } catch (Attempts.Stopped stopped) {
      interruption = Optional.ofNullable(stopped.getMessage());
    }
    return new Report(
        attempts.successes() > 0 ? Optional.of(attempts.best()) : Optional.empty(),
        interruption,
        device.dispatches());
  }

  /** Trimming comes first, since a huge region would not fit in a case file. */
  private boolean lift() {
    return Sketch.formsOf(oracle).stream()
        .anyMatch(
            form ->
                attempts.attempt(MemoryPasses.trimmed(form, oracle, block -> true))
                    || attempts.attempt(form));
  }

  /** Lanes go late: with many of them, a failure outlives edits that change the values. */
  private void shrink() {
    CodePasses code = new CodePasses(attempts);
    LaunchPasses launch = new LaunchPasses(attempts);
    MemoryPasses memory = new MemoryPasses(attempts);
    launch.fewerGroups();
    memory.trim();
    untilStill(
        () -> {
          untilStill(
              () -> {
                code.remove();
                code.simplify();
              });
          launch.fewerLanes();
          launch.plainer();
          memory.trim();
          memory.clear();
        });
  }

  private void untilStill(Runnable passes) {
    int before;
    do {
      before = attempts.successes();
      passes.run();
    } while (attempts.successes() > before);
  }
}
