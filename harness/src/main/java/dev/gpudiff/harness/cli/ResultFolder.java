package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.AtomicFile;
import dev.gpudiff.results.report.DeqpCsv;
import dev.gpudiff.results.report.HtmlReport;
import dev.gpudiff.results.report.JunitXml;
import dev.gpudiff.results.report.MarkdownReport;
import dev.gpudiff.results.report.Privacy;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The folder of {@code --out}. */
record ResultFolder(Path path) {
  /** Makes the folder now, so that a run is not wasted on one that cannot be written. */
  static ResultFolder create(Path path) {
    try {
      if (Files.isWritable(Files.createDirectories(path))) {
        return new ResultFolder(path);
      }
      throw new InputException("--out " + path + ": the folder cannot be written");
    } catch (IOException e) {
      throw new InputException(
          "--out "
              + path
              + ": cannot make this folder; a file is in the way, or permission is lacking");
    }
  }

  /** Writes the result files and reports. Returns why that failed, if it did. */
  Optional<String> save(Conclusion conclusion) {
    RunResults results = conclusion.run();
    try {
      ResultsJson.write(results, path.resolve("results.json"));
      JunitXml.write(results, path.resolve("junit.xml"));
      DeqpCsv.write(conclusion, path);
      Privacy privacy = Privacy.here();
      HtmlReport.write(conclusion, privacy, path.resolve("report.html"));
      String comment = MarkdownReport.comment(conclusion, privacy);
      AtomicFile.write(
          path.resolve("report.md"), out -> out.write(comment.getBytes(StandardCharsets.UTF_8)));
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of("cannot write the results to " + path + ": " + e.getMessage());
    }
  }
}
