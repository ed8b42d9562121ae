package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.report.AtomicFile;
import dev.gpudiff.results.report.ConformanceReport;
import dev.gpudiff.results.report.DeqpCsv;
import dev.gpudiff.results.report.HtmlReport;
import dev.gpudiff.results.report.JunitXml;
import dev.gpudiff.results.report.MarkdownReport;
import dev.gpudiff.results.report.Privacy;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The folder of {@code --out}. */
public record ResultFolder(Path path) {
  /** Ends the name of a file that was {@linkplain #setAside set aside}. */
  public static final String PREVIOUS = ".previous";

  private static final List<String> NAMES =
      Stream.concat(
              Stream.of(
                  "results.json",
                  "junit.xml",
                  "results.csv",
                  "failures.csv",
                  "report.html",
                  "report.md"),
              ConformanceReport.FILES.stream())
          .toList();

  /** What a process leaves when it is killed as it writes one of them. */
  private static final String PARTIAL = ".{" + String.join(",", NAMES) + "}.????????-????-*";

  /** Makes the folder now, so that a run is not wasted on one that cannot be written. */
  public static ResultFolder create(Path path) {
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

  /**
   * Renames what an earlier command left in a folder, so that however this one ends, nothing can
   * take the old files for its own, and they are not lost. Saving new results deletes them.
   */
  public static void setAside(Path folder) {
    for (String name : NAMES) {
      Path file = folder.resolve(name);
      try {
        if (Files.isRegularFile(file)) {
          Files.move(file, folder.resolve(name + PREVIOUS), StandardCopyOption.ATOMIC_MOVE);
        }
      } catch (IOException e) {
        throw new InputException(
            "--out %s: cannot replace %s; check the permissions, or give another folder"
                .formatted(folder, name));
      }
    }
  }

  /** Writes the files, with nothing private in any. Returns why that failed, if it did. */
  Optional<String> save(Conclusion conclusion) {
    Conclusion published = Privacy.here().of(conclusion);
    try {
      ResultsJson.write(published.run(), path.resolve("results.json"));
      JunitXml.write(published.run(), path.resolve("junit.xml"));
      DeqpCsv.write(published, path);
      HtmlReport.write(published, path.resolve("report.html"));
      byte[] comment = MarkdownReport.comment(published).getBytes(StandardCharsets.UTF_8);
      AtomicFile.write(path.resolve("report.md"), out -> out.write(comment));
      deleteLeftovers();
      return Optional.empty();
    } catch (IOException e) {

      return Optional.of("cannot write the results to " + path + ": " + e.getMessage());
    }
  }

  /** Writes the side file that repeats a pair's failure. Returns what the report is to say. */
  public String saveSideFile(String pair, String text) {
    String name = "inputs/" + pair + ".inputs.yaml";
    try {
      Files.createDirectories(path.resolve(name).resolveSibling(""));
      AtomicFile.write(path.resolve(name), out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
      return "To repeat the failure of %s, put %s from the --out folder beside base's module."
          .formatted(pair, name);
    } catch (IOException e) {
      return "The side file " + name + " could not be written: " + e.getMessage();
    }
  }

  /** Writes a conformance report. Returns why that failed, if it did. */
  public Optional<String> save(ConformanceReport report) {
    try {
      report.writeInto(path);
      deleteLeftovers();
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of("cannot write the results to " + path + ": " + e.getMessage());
    }
  }

  private void deleteLeftovers() {
    try (DirectoryStream<Path> partials = Files.newDirectoryStream(path, PARTIAL)) {
      for (Path partial : partials) {
        Files.deleteIfExists(partial);
      }
      for (String name : NAMES) {
        if (Files.exists(path.resolve(name))) {
          Files.deleteIfExists(path.resolve(name + PREVIOUS));
        }
      }
    } catch (IOException ignored) {
      // Their names keep them from passing for results, and the next command tries again.
    }
  }
}
