package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.baseline.Baseline;
import dev.gpudiff.results.report.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.Objects;

/**
 * The file of {@code --baseline}.
 *
 * @param update whether it is to be brought up to date
 */
public record BaselineFile(Path path, Baseline content, boolean update) {
  /** Reads it now, so that a run is not wasted on one that is malformed or cannot be written. */
  public static BaselineFile read(Path path, boolean update) {
    if (update
        && !Files.isWritable(Objects.requireNonNullElse(path.toAbsolutePath().getParent(), path))) {
      throw new InputException(
          "--baseline " + path + ": its folder is missing, or cannot be written");
    }
    if (!Files.exists(path)) {
      if (update) {
        return new BaselineFile(path, Baseline.EMPTY, true);
      }
      throw new InputException("--baseline " + path + ": no such file; --update-baseline makes it");
    }
    try {
      return new BaselineFile(path, Baseline.parse(InputFiles.text(path)), update);
    } catch (ParseException e) {
      throw new InputException(path.toString(), e.getErrorOffset(), String.valueOf(e.getMessage()));
    }
  }

  Conclusion judge(RunResults results, Gate gate) {
    if (!update) {
      return content.judge(results, gate);
    }
    Baseline updated = content.updatedBy(results, gate);
    try {
      AtomicFile.write(path, out -> out.write(updated.text().getBytes(StandardCharsets.UTF_8)));
    } catch (IOException e) {
      return content.judge(
          results.withProblem("cannot write " + path + ": " + e.getMessage()), gate);
    }
    String note =
        "Updated the baseline: "
            + updated.linesBeyond(content)
            + " lines added, "
            + content.linesBeyond(updated)
            + " removed.";
    Conclusion conclusion = updated.judge(results.withNote(note), gate);
    if (conclusion.run().tally().failed() == 0) {
      return conclusion;
    }
    RunResults explained =
        conclusion
            .run()
            .withNote(
                "A failure cannot be accepted if its output varies, or if it was pasted and is not trusted.");
    return new Conclusion(explained, conclusion.decision(), conclusion.improved());
  }
}
