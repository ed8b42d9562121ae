package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.importer.OutputFolder;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.pair.InputListing;
import dev.gpudiff.harness.side.pair.ModulePair;
import dev.gpudiff.harness.side.pair.SpirvFile;
import dev.gpudiff.harness.triage.Failure;
import dev.gpudiff.harness.triage.reduce.PairReducer;
import dev.gpudiff.harness.triage.reduce.Reduced;
import dev.gpudiff.harness.triage.reduce.Reducer;
import dev.gpudiff.harness.triage.reduce.Size;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.PlainText;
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

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Write NAME-reduced.case.yaml here; for spv: sides, the folders base and head.")
  private Path out = Path.of("");

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "Start no new attempt after this long, and keep the best (default: 600).")
  private double timeLimit = 600;

  @Override
  void check(Subject subject, Sides sides) {
    if (subject instanceof ModulePair pair && !pair.isWhole()) {
      throw new InputException(
          pair.name()
              + ": a module is missing or cannot run, so it has no inputs to reduce; 'gpudiff show' says why");
    }
    if (!(timeLimit >= 0 && timeLimit <= LONGEST_LIMIT)) {
      throw new InputException(
          "--time-limit " + timeLimit + ": give seconds from 0 to " + LONGEST_LIMIT);
    }
    ResultFolder.create(out);
  }

  @Override
  int workOn(Trial trial, DeviceSet devices) {
    if (Failure.of(trial).isEmpty()) {
      print(
          trial.result().verdict() == Verdict.FIXED
              ? "Nothing to reduce: only base is wrong. To reduce that, swap the sides."
              : "Nothing to reduce: head was not seen to be wrong. If it is only sometimes, give --repeat.");
      return ExitCode.COULD_NOT_TEST;
    }
    Instant start = Instant.now();
    Instant deadline = start.plusMillis(Math.round(1000 * timeLimit));
    if (trial.oracle().subject() instanceof ModulePair) {
      return reducePair(trial, deadline);
    }
    Case subject = trial.oracle().guest();
    if (subject.isPrivate()) {
      notice("The reduced case holds private code, and is marked private.");
    }
    print("Reducing on " + trial.result().device() + ": " + Size.of(trial.oracle()));
    Saver saver = new Saver(trial);
    Reducer.Report report = new Reducer(trial, deadline, saver::save).run();
    report.interruption().ifPresent(why -> print("Stopped early: " + why + "."));
    if (report.best().isEmpty()) {
      print(
          "The failure did not show again in a copy of the case, so nothing was written. It may come"
              + " and go (give --repeat), or lie only in what the case's expect says.");
      return ExitCode.COULD_NOT_TEST;
    }
    print(
        "Reduced to %s, in %s dispatches and %s s: %s"
            .formatted(
                report.best().get().size(),
                report.dispatches(),
                Duration.between(start, Instant.now()).toSeconds(),
                out.resolve(saver.file)));
    return ExitCode.OK;
  }

  private int reducePair(Trial trial, Instant deadline) {
    print("Reducing the inputs on " + trial.result().device() + ".");
    PairReducer reducer = new PairReducer(trial, deadline, this::save);
    reducer.run().ifPresent(why -> print("Stopped early: " + why + "."));
    InputListing.ofOneSet(reducer.best()).forEach(line -> print("  " + line));
    print(
        "To repeat it: "
            + PlainText.command(
                List.of(
                    "gpudiff",
                    "run",
                    "--base",
                    "spv:" + out.resolve("base"),
                    "--head",
                    "spv:" + out.resolve("head"))));
    return ExitCode.OK;
  }

  private void save(ModulePair pair) {
    try (OutputFolder folder = new OutputFolder(out)) {
      String name = folder.freshPath(pair.name());
      folder.addFile(
          "base/" + name + SpirvFile.SUFFIX, Dwords.toBytes(pair.baseFile().orElseThrow()));
      folder.addFile(
          "head/" + name + SpirvFile.SUFFIX, Dwords.toBytes(pair.headFile().orElseThrow()));
      folder.addFile(
          "base/" + name + ".inputs.yaml",
          pair.sideFile().orElseThrow().getBytes(StandardCharsets.UTF_8));
      folder.commit();
    }
  }

  /** Writes each better result at once, so that none is lost however the command ends. */
  private final class Saver {
    private final Trial trial;
    private final String file;
    private int shownInstructions = Integer.MAX_VALUE;

    Saver(Trial trial) {
      this.trial = trial;
      String name = trial.oracle().guest().name();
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
              trial.oracle().guest().name(),
              result.verdict(),
              result.device(),
              trial.bench().device().info().driverVersion(),
              trial.sides().base().info().name(),
              trial.sides().head().info().name(),
              result.quirks().isEmpty()
                  ? ""
                  : " Quirk: " + String.join(", ", result.quirks()) + ".");
    }
  }
}
