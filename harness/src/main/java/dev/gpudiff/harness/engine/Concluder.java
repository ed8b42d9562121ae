package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.MarkdownReport;
import dev.gpudiff.results.report.Privacy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/**
 * The one way to end a run or a merge: applies the baseline and the gate, and saves the results.
 */
public record Concluder(Gate gate, Optional<BaselineFile> baseline) {
  /** Judges results, and writes them to the folder if there is one. A failed write is exit 3. */
  public Conclusion conclude(RunResults results, Optional<ResultFolder> folder) {
    Conclusion conclusion =
        baseline
            .map(file -> file.judge(results, gate))
            .orElseGet(() -> Conclusion.of(results, gate));
    return saved(conclusion, folder);
  }

  /** Appends the report in Markdown to a file. If that fails, the folder's reports say so too. */
  public Conclusion summarize(Conclusion conclusion, Path file, Optional<ResultFolder> folder) {
    try {
      Files.writeString(
          file,
          MarkdownReport.summary(Privacy.here().of(conclusion)),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
      return conclusion;
    } catch (IOException e) {
      String trouble = String.valueOf(InputFiles.failure("write", file, e).getMessage());
      return saved(withProblem(conclusion, trouble), folder);
    }
  }

  private Conclusion saved(Conclusion conclusion, Optional<ResultFolder> folder) {
    return folder
        .flatMap(target -> target.save(conclusion))
        .map(trouble -> withProblem(conclusion, trouble))
        .orElse(conclusion);
  }

  private Conclusion withProblem(Conclusion conclusion, String problem) {
    RunResults run = conclusion.run().withProblem(problem);
    return new Conclusion(run, gate.decide(run), conclusion.improved());
  }
}
