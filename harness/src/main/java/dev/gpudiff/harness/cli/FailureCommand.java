package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.SetTrials;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.pair.ModulePairs;
import dev.gpudiff.harness.triage.Failure;
import dev.gpudiff.results.ExitCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;

/**
 * What {@code reduce}, {@code export} and {@code bisect rewrites} share: one case or pair, judged
 * on every device.
 */
abstract class FailureCommand extends Subcommand {
  @Mixin private CaseChoice caseChoice = new CaseChoice();
  @Mixin private SideOptions sideOptions = new SideOptions();
  @Mixin private EngineOptions engineOptions = new EngineOptions();

  /** Refuses what cannot be worked on, before any device starts. */
  abstract void check(Subject subject, Sides sides);

  /** Works on the device that fails worst, or on one that does not fail. Returns the exit code. */
  abstract int workOn(Trial trial, DeviceSet devices);

  @Override
  public final Integer call() {
    Optional<ModulePairs> pairs = sideOptions.modulePairs();
    Subject subject =
        pairs.<Subject>map(caseChoice::among).orElseGet(() -> new Subject.Guest(caseChoice.load()));
    Setup setup = engineOptions.setup(this::notice);
    Sides sides =
        pairs.map(both -> new Sides(both.base(), both.head())).orElseGet(sideOptions::sides);
    check(subject, sides);
    try (Engine engine = new Engine(setup)) {
      List<Bench> benches = engine.benches();
      SetTrials sets = new SetTrials(subject, sides);
      List<Trial> trials = new ArrayList<>();
      for (Bench bench : benches) {
        Trial trial = sets.on(bench);
        print(trial.result().verdict() + ": " + subject.name() + " on " + trial.result().device());
        trial.result().reason().lines().forEach(line -> print("  " + line));
        trials.add(trial);
      }
      if (!sets.problems().isEmpty()) {
        throw new CannotTestException(sets.problems().get(0).toString());
      }
      int exitCode =
          Failure.worstOf(trials)
              .map(trial -> workOn(trial.whole(), engine.devices()))
              .orElse(ExitCode.COULD_NOT_TEST);
      engine.devices().allProblems().forEach(problem -> notice("gpudiff: " + problem));
      return exitCode;
    }
  }
}
