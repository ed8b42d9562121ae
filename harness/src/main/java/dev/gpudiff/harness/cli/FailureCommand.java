package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Engine;
import dev.gpudiff.harness.engine.Setup;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.triage.Failure;
import dev.gpudiff.results.ExitCode;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;

/**
 * What {@code reduce}, {@code export} and {@code bisect rewrites} share: one case, judged on every
 * device.
 */
abstract class FailureCommand extends Subcommand {
  @Mixin private CaseChoice caseChoice = new CaseChoice();
  @Mixin private SideOptions sideOptions = new SideOptions();
  @Mixin private EngineOptions engineOptions = new EngineOptions();

  /** Refuses what cannot be worked on, before any device starts. */
  abstract void check(Case subject, Sides sides);

  /** Works on the device that fails worst, or on one that does not fail. Returns the exit code. */
  abstract int workOn(Trial trial, DeviceSet devices);

  @Override
  public final Integer call() {
    Case subject = caseChoice.load();
    Setup setup = engineOptions.setup(this::notice);
    Sides sides = sideOptions.sides();
    check(subject, sides);
    try (Engine engine = new Engine(setup)) {
      List<Bench> benches = engine.benches();
      Oracle oracle = Oracle.of(subject);
      List<Trial> trials = new ArrayList<>();
      for (Bench bench : benches) {
        Trial trial = bench.judge(oracle, sides);
        print(trial.result().verdict() + ": " + subject.name() + " on " + trial.result().device());
        trial.result().reason().lines().forEach(line -> print("  " + line));
        trials.add(trial);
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
