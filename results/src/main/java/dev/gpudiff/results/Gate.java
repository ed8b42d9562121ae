package dev.gpudiff.results;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the user demands of a run, beyond that no case fails.
 *
 * @param strict whether a skipped case fails the run
 * @param requiredDrivers short names of drivers that must have run every case they support
 * @param trustPasted whether results from a comment can satisfy that
 */
public record Gate(
    boolean strict, Modules modules, List<String> requiredDrivers, boolean trustPasted) {
  /** Demands nothing more. */
  public static final Gate LENIENT = new Gate(false, Modules.ANY, List.of());

  /** A gate that does not trust pasted results. */
  public Gate(boolean strict, Modules modules, List<String> requiredDrivers) {
    this(strict, modules, requiredDrivers, false);
  }

  /** What the two sides' modules must be. */
  public enum Modules {
    ANY,
    SOME_DIFFER,
    IDENTICAL
  }

  /**
   * The gate's answer.
   *
   * @param reasons every cause of a code other than 0, apart from failed cases
   */
  public record Decision(int exitCode, List<String> reasons) {}

  /** Judges a run. */
  public Decision decide(RunResults run) {
    List<String> failures = failures(run);
    List<String> obstacles = obstacles(run);
    int exitCode = obstacles.isEmpty() ? ExitCode.OK : ExitCode.COULD_NOT_TEST;
    if (run.tally().failed() > 0 || !failures.isEmpty()) {
      exitCode = ExitCode.FAILED;
    }
    return new Decision(
        exitCode,
        Stream.concat(
                failures.stream().map(reason -> "Failed: " + reason),
                obstacles.stream().map(reason -> "Could not test: " + reason))
            .toList());
  }

  private List<String> failures(RunResults run) {
    List<String> failures = new ArrayList<>();
    if (strict && run.tally().skipped() > 0) {
      failures.add("--strict allows no skipped case");
    }
    long differing = run.casesWithOtherModules();
    if (modules == Modules.SOME_DIFFER
        && differing == 0
        && !run.tally().equals(new Tally(0, 0, 0))) {
      failures.add("--expect-change, but no module differs between the sides");
    }
    if (modules == Modules.IDENTICAL && differing > 0) {
      failures.add("--expect-identical, but modules differ in " + differing + " of the cases");
    }
    return failures;
  }

  private List<String> obstacles(RunResults run) {
    List<String> obstacles = new ArrayList<>();
    run.problems().forEach(problem -> obstacles.add(problem.toString()));
    if (obstacles.isEmpty() && run.devices().stream().noneMatch(run::ranSomethingOn)) {
      obstacles.add("no case ran");
    }
    for (String driver : requiredDrivers) {
      new Requirement(driver, trustPasted).unmetBy(run).ifPresent(obstacles::add);
    }
    return obstacles;
  }
}
