package dev.gpudiff.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the user demands of a run beyond that no case fails, and the one function from results to an
 * exit code.
 *
 * <p>Exit 0 needs evidence. Pasted results that are not trusted give none, and raise no obstacle:
 * all they can do is fail. A merge is also held to what each of its runs demanded.
 *
 * @param strict whether a skipped case fails the run
 * @param requiredDrivers short names of drivers that must have run every case they support
 * @param trustPasted whether results from a comment count as those from a result file do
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
    IDENTICAL;

    @Override
    public String toString() {
      return Labels.of(this);
    }
  }

  /**
   * The gate's answer.
   *
   * @param couldNotTest whether something went untested, even if a failure sets the exit code
   * @param reasons every cause of a code other than 0, apart from failed cases
   */
  public record Decision(
      int exitCode, boolean couldNotTest, List<String> reasons, Coverage coverage) {
    /** Returns the exit code in words. */
    public String outcome() {
      return switch (exitCode) {
        case ExitCode.OK -> "Passed";
        case ExitCode.FAILED -> "Failed";
        default -> "Could not test";
      };
    }
  }

  /** Judges a run or a merge. */
  public Decision decide(RunResults run) {
    Coverage coverage = Coverage.of(run, trustPasted);
    List<String> unmet = unmetDemands(run, coverage);
    List<String> obstacles = obstacles(run, coverage);
    boolean failed = run.tally().failed() > 0;
    int exitCode = obstacles.isEmpty() ? ExitCode.OK : ExitCode.COULD_NOT_TEST;
    if (run.merged() == null && run.base().name().equals(SideInfo.NO_SIDE)) {
      exitCode = ofHeadAlone(run, unmet.isEmpty() && obstacles.isEmpty());
    } else if (failed || !unmet.isEmpty()) {
      exitCode = ExitCode.FAILED;
    }
    return new Decision(
        exitCode,
        !obstacles.isEmpty(),
        Stream.concat(
                unmet.stream().map(reason -> "Failed: " + reason),
                obstacles.stream().map(reason -> "Could not test: " + reason))
            .toList(),
        coverage);
  }

  /** For git bisect only a wrong head is bad: a bad case is bad input, and a skip no answer. */
  private static int ofHeadAlone(RunResults run, boolean allTested) {
    if (run.countCases(result -> result.verdict() == Verdict.BAD_CASE) > 0) {
      return ExitCode.BAD_INPUT;
    }
    if (run.tally().failed() > 0) {
      return ExitCode.FAILED;
    }
    return allTested && run.tally().passed() > 0 ? ExitCode.OK : ExitCode.COULD_NOT_TEST;
  }

  private List<String> unmetDemands(RunResults run, Coverage coverage) {
    List<String> unmet = new ArrayList<>();
    if (strict && (run.tally().skipped() > 0 || run.countCases(CaseResult::skipsAnything) > 0)
        || sourcesThatDemand(run, Gate::strict).anyMatch(source -> skips(run, source))) {
      unmet.add("--strict allows no skipped case");
    }
    Predicate<Gate> wantsChange = gate -> gate.modules == Modules.SOME_DIFFER;
    if ((wantsChange.test(this) || sourcesThatDemand(run, wantsChange).findAny().isPresent())
        && coverage.differing() == 0
        && run.believedDevices(trustPasted).stream()
            .anyMatch(device -> !run.verdictsOn(device).isEmpty())) {
      unmet.add("--expect-change, but no module differs between the sides");
    }
    int differing =
        modules == Modules.IDENTICAL
            ? Coverage.of(run, true).differing()
            : sourcesThatDemand(run, gate -> gate.modules == Modules.IDENTICAL)
                .mapToInt(source -> source.origin().differing())
                .max()
                .orElse(0);
    if (differing > 0) {
      unmet.add("--expect-identical, but modules differ in " + differing + " of the cases");
    }
    return unmet;
  }

  private static Stream<Merged.Source> sourcesThatDemand(RunResults run, Predicate<Gate> demand) {
    return run.sources().filter(source -> demand.test(source.origin().invocation().demands()));
  }

  private static boolean skips(RunResults run, Merged.Source source) {
    return source.results().stream().anyMatch(index -> run.results().get(index).skipsAnything());
  }

  private List<String> obstacles(RunResults run, Coverage coverage) {
    List<String> obstacles = new ArrayList<>();
    run.problems().forEach(problem -> obstacles.add(problem.toString()));
    for (DeviceInfo device : run.believedDevices(trustPasted)) {
      run.column(device).stream()
          .flatMap(column -> column.problems().stream())
          .forEach(problem -> obstacles.add(problem.toString()));
      if (run.comparedOn(device) == 0 && triedCases(run, device)) {
        obstacles.add("nothing was compared on " + device.id() + ": " + why(run, device));
      }
    }
    if (obstacles.isEmpty() && coverage.compared() == 0) {
      obstacles.add(
          run.believedDevices(trustPasted).size() < run.devices().size()
              ? "no case ran, but in pasted results, which count only with --trust-pasted"
              : "no case ran");
    }
    for (String driver : requiredDrivers) {
      new Requirement(driver, trustPasted).unmetBy(run).ifPresent(obstacles::add);
    }
    run.sources()
        .map(Merged.Source::origin)
        .filter(
            origin ->
                origin.invocation().demands().requiredDrivers().contains(origin.device().driver()))
        .map(origin -> origin.device().driver())
        .distinct()
        .filter(driver -> !new Requirement(driver, trustPasted).hasEvidenceIn(run))
        .forEach(driver -> obstacles.add("a run required " + driver + ", which compared nothing"));
    return obstacles;
  }

  /** A device that supports none of the cases has tried none, and is no obstacle by itself. */
  private static boolean triedCases(RunResults run, DeviceInfo device) {
    return run.ranSomethingOn(device)
        || run.on(device).stream()
            .anyMatch(result -> result.base().runs() + result.head().runs() > 0);
  }

  private static String why(RunResults run, DeviceInfo device) {
    Map<Verdict, Integer> verdicts = run.verdictsOn(device);
    String counts =
        verdicts.entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey())
            .collect(Collectors.joining(", "));
    boolean noModule = RunResults.gaveNoModule(run.on(device), CaseResult::head);
    return counts
        + (noModule ? "; head gave no module that could be dispatched" : "")
        + (run.selection().shards() > 1 ? "; a merge of all shards may still pass" : "");
  }
}
