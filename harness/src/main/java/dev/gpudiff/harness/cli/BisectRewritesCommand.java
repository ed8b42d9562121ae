package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.Judge;
import dev.gpudiff.harness.engine.Judge.Judgement;
import dev.gpudiff.harness.engine.Oracle;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.triage.bisect.Failure;
import dev.gpudiff.harness.triage.bisect.Finding;
import dev.gpudiff.harness.triage.bisect.RewriteSteps;
import dev.gpudiff.harness.triage.bisect.RewriteSteps.Step;
import dev.gpudiff.harness.triage.bisect.Setting;
import dev.gpudiff.harness.triage.bisect.SwitchSet;
import dev.gpudiff.protocol.Rewrite;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Searches head's rewrites. */
@Command(
    name = "rewrites",
    description =
        "Find the first rewrite that makes head wrong on a device, and the fewest switches that it"
            + " takes.")
final class BisectRewritesCommand extends SearchCommand {
  /** A device on which head is at fault. */
  private record Scene(Judge judge, CaseResult result, Failure failure) {}

  @Mixin private CaseChoice caseChoice = new CaseChoice();
  @Mixin private SideOptions sideOptions = new SideOptions();
  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();
  @Mixin private DispatchOptions dispatchOptions = new DispatchOptions();
  @Mixin private CacheOptions cacheOptions = new CacheOptions();
  @Mixin private RegistryChoice registryChoice = new RegistryChoice();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the whole IR and SPIR-V, from before and after the rewrite, here.")
  private @Nullable Path out;

  @Override
  public Integer call() {
    Case subject = caseChoice.load();
    if (subject.isPrivate() && out != null) {
      throw new InputException(subject.name() + " is private, and --out would write its program");
    }
    int repeat = dispatchOptions.repeat();
    DeviceOptions options = dispatchOptions.deviceOptions();
    Registry registry = registryChoice.read();
    Sides sides = sideOptions.sides();
    if (!sides.head().info().thisBuild()) {
      throw new InputException(
          "--head %s: only builtin can be stopped between rewrites; for another build, see 'gpudiff bisect commits'"
              .formatted(sides.head().info().name()));
    }
    Optional<ResultFolder> folder = Optional.ofNullable(out).map(ResultFolder::create);
    Cache cache = cacheOptions.open(this::notice);
    try (DeviceSet set = deviceChoice.open(options, this::notice);
        Builder builder = new Builder(options.compileTimeout(), cache)) {
      Oracle oracle = Oracle.of(subject);
      Survey survey = Survey.of(registry, set.devices(), cache);
      List<Judge> judges = new ArrayList<>();
      for (Device device : set.devices()) {
        judges.add(new Judge(device, builder, survey, repeat));
      }
      int exitCode =
          scene(judges, oracle, sides)
              .map(scene -> bisect(scene, oracle, sides, folder))
              .orElse(ExitCode.COULD_NOT_TEST);
      set.allProblems().forEach(problem -> notice("gpudiff: " + problem));
      return exitCode;
    }
  }

  /** Prefers a device on which a run would fail, and among those a regression. */
  private Optional<Scene> scene(List<Judge> judges, Oracle oracle, Sides sides) {
    List<Scene> scenes = new ArrayList<>();
    for (Judge judge : judges) {
      Judgement judgement = judge.judge(oracle, sides);
      CaseResult result = judgement.result();
      say(result.verdict() + ": " + result.name() + " on " + result.device());
      result.reason().lines().forEach(line -> say("  " + line));
      Failure.of(judgement).ifPresent(failure -> scenes.add(new Scene(judge, result, failure)));
    }
    if (scenes.isEmpty() && !judges.isEmpty()) {
      print(
          "Nothing to bisect: head was not seen to be wrong. If it is only sometimes, give --repeat.");
    }
    return scenes.stream()
        .min(
            Comparator.comparing((Scene scene) -> scene.result().standing() != Standing.FAILED)
                .thenComparing(scene -> scene.result().verdict() != Verdict.REGRESSION));
  }

  private int bisect(Scene scene, Oracle oracle, Sides sides, Optional<ResultFolder> folder) {
    RewriteSteps rewrites = new RewriteSteps(scene.judge(), oracle, sides, scene.failure());
    List<Step> steps = rewrites.steps();
    print("");
    if (steps.isEmpty()) {
      print("No rewrite can be named: head fails without any, or gives no module.");
      return showSwitches(rewrites.fewestSwitches(Optional.empty(), 1))
          ? ExitCode.OK
          : ExitCode.COULD_NOT_TEST;
    }
    say("Searching %d rewrites on %s.".formatted(steps.size() - 1, scene.result().device()));
    Finding<Step> finding = search("rewrite", steps, BisectRewritesCommand::name, rewrites::read);
    if (finding.answer() instanceof Finding.Starts<Step> starts) {
      Rewrite culprit = starts.firstBad().rewrite().orElseThrow();
      RewriteView view =
          new RewriteView(
              oracle.subject(),
              scene.judge().device().profile(),
              starts.lastGood(),
              starts.firstBad());
      if (starts.suspects().size() == 1) {
        view.place().forEach(this::say);
      }
      showSwitches(rewrites.fewestSwitches(Optional.of(culprit.rule()), finding.repeats()));
      view.differences().forEach(this::say);
      folder.ifPresent(target -> view.writeInto(target.path()));
    }
    return exitCode(finding);
  }

  private boolean showSwitches(Optional<SwitchSet> found) {
    found.ifPresent(
        set -> {
          String settings =
              set.settings().stream().map(Setting::toString).collect(Collectors.joining(" and "));
          String count = set.settings().size() > 1 ? " together" : " alone";
          print("Smallest set of switches: " + settings + count);
          print("  --base " + set.goodSide() + " --head " + set.badSide());
        });
    return found.isPresent();
  }

  private static String name(Step step) {
    return step.rewrite()
        .map(rewrite -> "%d, %s %s".formatted(step.number(), rewrite.rule(), place(rewrite)))
        .orElse("0, before any");
  }

  private static String place(Rewrite rewrite) {
    return rewrite.guestOffset() < 0
        ? "on the module"
        : "at 0x%04x".formatted(rewrite.guestOffset());
  }
}
