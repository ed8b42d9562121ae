package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.importer.OutputFolder;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.harness.triage.reduce.Reduced;
import dev.gpudiff.harness.triage.reduce.Reducer;
import dev.gpudiff.harness.triage.reduce.Size;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Verdict;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shrinks a failing case. */
@Command(
    name = "reduce",
    description = "Shrink a failing case while the same failure stays, and write it as a new case.")
final class ReduceCommand extends FailureCommand {
  private static final int LONGEST_LIMIT = 7 * 86_400;

  /** These sides hold an answer for one case, which would be wrong for every smaller one. */
  private static final List<String> RECORDED_SIDES = List.of("spv:", "results:");

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Write NAME-reduced.case.yaml here.")
  private Path out = Path.of("");

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "Start no new attempt after this long, and keep the best (default: 600).")
  private double timeLimit = 600;

  @Override
  void check(Case subject, Sides sides) {
    if (!(timeLimit >= 0 && timeLimit <= LONGEST_LIMIT)) {
      throw new InputException(
          "--time-limit " + timeLimit + ": give seconds from 0 to " + LONGEST_LIMIT);
    }
    for (Side side : List.of(sides.base(), sides.head())) {
      if (RECORDED_SIDES.stream().anyMatch(side.info().name()::startsWith)) {
        throw new InputException(
            side.info().name()
                + " cannot recompile a smaller case; give a recompiler, or use 'gpudiff export' and spirv-reduce");
      }
    }
    ResultFolder.create(out);
  }

  @Override
  int workOn(Scene scene, DeviceSet devices) {
    if (!scene.headIsAtFault()) {
      print(
          scene.result().verdict() == Verdict.FIXED
              ? "Nothing to reduce: only base is wrong. To reduce that, swap the sides."
              : "Nothing to reduce: head was not seen to be wrong. If it is only sometimes, give --repeat.");
      return ExitCode.COULD_NOT_TEST;
    }
    Case subject = scene.oracle().subject();
    if (subject.isPrivate()) {
      notice("The reduced case holds private code, and is marked private.");
    }
    say("Reducing on " + scene.result().device() + ": " + Size.of(scene.oracle()));
    Instant start = Instant.now();
    Saver saver = new Saver(scene);
    Reducer.Report report =
        new Reducer(
                scene.judge(),
                scene.sides(),
                scene.oracle(),
                scene.judgement(),
                start.plusMillis(Math.round(1000 * timeLimit)),
                saver::save)
            .run();
    report.interruption().ifPresent(why -> say("Stopped early: " + why + "."));
    if (report.best().isEmpty()) {
      print(
          "The failure did not show again in a copy of the case, so nothing was written. It may come"
              + " and go (give --repeat), or lie only in what the case's expect says.");
      return ExitCode.COULD_NOT_TEST;
    }
    say(
        "Reduced to %s, in %s dispatches and %s s: %s"
            .formatted(
                report.best().get().size(),
                report.dispatches(),
                Duration.between(start, Instant.now()).toSeconds(),
                out.resolve(saver.file)));
    return ExitCode.OK;
  }

  /** Writes each better result at once, so that none is lost however the command ends. */
  private final class Saver {
    private final Scene scene;
    private final String file;
    private int shownInstructions = Integer.MAX_VALUE;

    Saver(Scene scene) {
      this.scene = scene;
      String name = scene.oracle().subject().name();
      try (OutputFolder folder = new OutputFolder(out)) {
        file =
            folder.freshName("", name.substring(name.lastIndexOf('/') + 1))
                + "-reduced"
                + CaseFiles.SUFFIX;
      }
    }

    void save(Reduced reduced) {
      try (OutputFolder folder = new OutputFolder(out)) {
        folder.addFile(
            file, reduced.yaml(about(reduced.result())).getBytes(StandardCharsets.UTF_8));
        folder.commit();
      }
      if (2L * reduced.size().instructions() <= shownInstructions) {
        shownInstructions = reduced.size().instructions();
        print("  " + reduced.size());
      }
    }

    private String about(CaseResult result) {
      return "Reduced from %s: %s on %s (%s), with base %s and head %s.%s"
          .formatted(
              scene.oracle().subject().name(),
              result.verdict(),
              result.device(),
              scene.judge().device().info().driverVersion(),
              scene.sides().base().info().name(),
              scene.sides().head().info().name(),
              result.quirks().isEmpty()
                  ? ""
                  : " Quirk: " + String.join(", ", result.quirks()) + ".");
    }
  }
}
