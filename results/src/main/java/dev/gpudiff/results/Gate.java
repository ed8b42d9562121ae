package dev.gpudiff.results;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the user demands of a run, beyond that no case fails.
 *
 * @param strict whether a skipped case fails the run
 * @param requiredDrivers short names of drivers that must have run every case they support
 */
public record Gate(boolean strict, Modules modules, List<String> requiredDrivers) {
  /** Demands nothing more. */
  public static final Gate LENIENT = new Gate(false, Modules.ANY, List.of());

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
    long differing = run.countCases(CaseResult::modulesDiffer);
    if (modules == Modules.SOME_DIFFER && differing == 0 && !run.results().isEmpty()) {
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
    if (obstacles.isEmpty() && run.countCases(r -> r.verdict() != Verdict.UNSUPPORTED) == 0) {
      obstacles.add("no case ran");
    }
    for (String driver : requiredDrivers) {
      if (run.devices().stream().noneMatch(device -> ranEverything(run, device, driver))) {
        obstacles.add("--require " + driver + ", but no device with that driver ran every case");
      }
    }
    return obstacles;
  }

  private static boolean ranEverything(RunResults run, DeviceInfo device, String driver) {
    return device.driver().equals(driver)
        && (device.kind() == DeviceInfo.Kind.REAL || device.kind() == DeviceInfo.Kind.SOFTWARE)
        && run.problems().stream().noneMatch(problem -> problem.device().equals(device.id()));
  }
}
