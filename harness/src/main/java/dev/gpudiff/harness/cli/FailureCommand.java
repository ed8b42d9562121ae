package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.Judge;
import dev.gpudiff.harness.engine.Judge.Judgement;
import dev.gpudiff.harness.engine.Oracle;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.triage.bisect.Failure;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.PlainText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import picocli.CommandLine.Mixin;

/** What {@code reduce} and {@code export} share: one case, judged until a device fails it. */
abstract class FailureCommand extends Subcommand {
  /** A case on one open device. */
  record Scene(Judge judge, Sides sides, Oracle oracle, Judgement judgement) {
    CaseResult result() {
      return judgement.result();
    }

    boolean headIsAtFault() {
      return Failure.of(judgement).isPresent();
    }
  }

  @Mixin private CaseChoice caseChoice = new CaseChoice();
  @Mixin private SideOptions sideOptions = new SideOptions();
  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();
  @Mixin private DispatchOptions dispatchOptions = new DispatchOptions();
  @Mixin private CacheOptions cacheOptions = new CacheOptions();
  @Mixin private RegistryChoice registryChoice = new RegistryChoice();

  /** Refuses what cannot be worked on, before any device starts. */
  abstract void check(Case subject, Sides sides);

  /** Works on the device that fails worst, or on the first if none fails. Returns the exit code. */
  abstract int workOn(Scene scene, DeviceSet devices);

  @Override
  public final Integer call() {
    Case subject = caseChoice.load();
    int repeat = dispatchOptions.repeat();
    DeviceOptions options = dispatchOptions.deviceOptions();
    Registry registry = registryChoice.read();
    Sides sides = sideOptions.sides();
    check(subject, sides);
    try (DeviceSet set = deviceChoice.open(options, this::notice);
        Builder builder = new Builder(options.compileTimeout())) {
      Oracle oracle = Oracle.of(subject);
      Survey survey = Survey.of(registry, set.devices(), cacheOptions.open(this::notice));
      List<Scene> scenes = new ArrayList<>();
      for (Device device : set.devices()) {
        Judge judge = new Judge(device, builder, survey, repeat);
        Scene scene = new Scene(judge, sides, oracle, judge.judge(oracle, sides));
        say(scene.result().verdict() + ": " + subject.name() + " on " + scene.result().device());
        scene.result().reason().lines().forEach(line -> say("  " + line));
        scenes.add(scene);
      }
      set.allProblems().forEach(problem -> notice("gpudiff: " + problem));
      return scenes.stream()
          .min(
              Comparator.comparing((Scene scene) -> !scene.headIsAtFault())
                  .thenComparing(scene -> scene.result().standing() != Standing.FAILED)
                  .thenComparing(scene -> scene.result().verdict() != Verdict.REGRESSION))
          .map(scene -> workOn(scene, set))
          .orElse(ExitCode.COULD_NOT_TEST);
    }
  }

  /** Prints a line that may hold text from a case or a driver. */
  final void say(String line) {
    print(PlainText.of(line));
  }
}
