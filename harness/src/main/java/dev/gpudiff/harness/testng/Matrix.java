package dev.gpudiff.harness.testng;

import dev.gpudiff.harness.cli.Main;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What to run: an immutable {@code gpudiff run} command, with that command's defaults. */
public final class Matrix {
  private static final Pattern TALLY = Pattern.compile("\\d+ passed, \\d+ failed, \\d+ skipped");
  private static final Path USUAL_FOLDER = Path.of("target", "gpudiff");

  private final List<String> cases;
  private final List<String> options;

  private Matrix(List<String> cases, List<String> options) {
    this.cases = cases;
    this.options = options;
  }

  /** Selects case files, folders, or names of built-in cases; with none, the built-in suite. */
  public static Matrix of(String... cases) {
    return new Matrix(List.of(cases), List.of());
  }

  /** Sets the recompiler without the change, as {@code --base} takes it. */
  public Matrix base(String side) {
    return options("--base=" + side);
  }

  /** Sets the recompiler with the change, as {@code --head} takes it. */
  public Matrix head(String side) {
    return options("--head=" + side);
  }

  /** Adds a driver, as a manifest's path or {@code container:IMAGE}, in place of the system's. */
  public Matrix driver(String driver) {
    return options("--driver=" + driver);
  }

  /** Adds the devices that match a glob. With no such call, every device is used. */
  public Matrix device(String glob) {
    return options("--device=" + glob);
  }

  /** Demands that a driver, such as {@code radv}, runs every case that it supports. */
  public Matrix require(String driver) {
    return options("--require=" + driver);
  }

  /** Adds any other options of {@code gpudiff run}, but for {@code --out}. */
  public Matrix options(String... more) {
    return new Matrix(cases, Stream.concat(options.stream(), Stream.of(more)).toList());
  }

  /** Runs it, with the reports in a new folder under {@code target/gpudiff}. */
  public MatrixRun run() {
    try {
      return run(Files.createTempDirectory(Files.createDirectories(USUAL_FOLDER), "run-"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Runs it in this process, and writes the reports into a folder. Failed cases throw nothing.
   *
   * @throws IllegalArgumentException for a malformed case or option
   * @throws IllegalStateException if the run ended with no results
   */
  public MatrixRun run(Path folder) {
    String[] arguments =
        Stream.of(List.of("run", "--out=" + folder), options, List.of("--"), cases)
            .flatMap(List::stream)
            .toArray(String[]::new);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode = Main.execute(new PrintWriter(out), new PrintWriter(err), arguments);
    if (exitCode == ExitCode.BAD_INPUT) {
      throw new IllegalArgumentException(err.toString().strip());
    }
    String report = err.toString() + out;
    // With no tally the run broke off, and a file in the folder would be an earlier run's.
    if (out.toString().lines().noneMatch(TALLY.asMatchPredicate())) {
      throw new IllegalStateException(report);
    }
    try {
      return new MatrixRun(
          ResultsJson.read(folder.resolve("results.json")), exitCode, report, folder);
    } catch (IOException e) {
      throw new UncheckedIOException(report, e);
    }
  }

  @Override
  public String toString() {
    return String.join(" ", Stream.concat(cases.stream(), options.stream()).toList());
  }
}
