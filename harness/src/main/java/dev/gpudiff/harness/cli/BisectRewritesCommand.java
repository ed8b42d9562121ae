package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.triage.Failure;
import dev.gpudiff.harness.triage.bisect.Finding;
import dev.gpudiff.harness.triage.bisect.RewriteSteps;
import dev.gpudiff.harness.triage.bisect.RewriteSteps.Step;
import dev.gpudiff.harness.triage.bisect.Setting;
import dev.gpudiff.harness.triage.bisect.SwitchSet;
import dev.gpudiff.protocol.Rewrite;
import dev.gpudiff.results.ExitCode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Searches head's rewrites. */
@Command(
    name = "rewrites",
    description =
        "Find the first rewrite that makes head wrong on a device, and the fewest switches that it"
            + " takes.")
final class BisectRewritesCommand extends FailureCommand {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the whole IR and SPIR-V, from before and after the rewrite, here.")
  private @Nullable Path out;

  @Override
  void check(Subject subject, Sides sides) {
    if (subject.isPrivate() && out != null) {
      throw new InputException(subject.name() + " is private, and --out would write its program");
    }
    if (!sides.head().info().thisBuild()) {
      throw new InputException(
          "--head %s: only builtin can be stopped between rewrites; for another build, see 'gpudiff bisect commits'"
              .formatted(sides.head().info().name()));
    }
    Optional.ofNullable(out).ifPresent(ResultFolder::create);
  }

  @Override
  int workOn(Trial trial, DeviceSet devices) {
    Optional<Failure> failure = Failure.of(trial);
    if (failure.isEmpty()) {
      print(
          "Nothing to bisect: head was not seen to be wrong. If it is only sometimes, give --repeat.");
      return ExitCode.COULD_NOT_TEST;
    }
    RewriteSteps rewrites = new RewriteSteps(trial, failure.get());
    List<Step> steps = rewrites.steps();
    print("");
    if (steps.isEmpty()) {
      print("No rewrite can be named: head fails without any, or gives no module.");
      return showSwitches(rewrites.fewestSwitches(Optional.empty(), 1))
          ? ExitCode.OK
          : ExitCode.COULD_NOT_TEST;
    }
    print("Searching %d rewrites on %s.".formatted(steps.size() - 1, trial.result().device()));
    Finding<Step> finding =
        new SearchPrinter(this::print)
            .search("rewrite", steps, BisectRewritesCommand::name, rewrites::read);
    if (finding.answer() instanceof Finding.Starts<Step> starts) {
      Rewrite culprit = starts.firstBad().rewrite().orElseThrow();
      RewriteView view =
          new RewriteView(
              trial.oracle().guest(),
              trial.bench().device().profile(),
              starts.lastGood(),
              starts.firstBad());
      if (starts.suspects().size() == 1) {
        view.place().forEach(this::print);
      }
      showSwitches(rewrites.fewestSwitches(Optional.of(culprit.rule()), finding.repeats()));
      view.differences().forEach(this::print);
      Optional.ofNullable(out).ifPresent(view::writeInto);
    }
    return SearchPrinter.exitCode(finding);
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
