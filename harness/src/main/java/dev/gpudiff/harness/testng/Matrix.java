package dev.gpudiff.harness.testng;

import dev.gpudiff.harness.cli.Runs;
import dev.gpudiff.results.Conclusion;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What to run: an immutable {@code gpudiff run} command, with that command's defaults. */
public final class Matrix {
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
    StringWriter report = new StringWriter();
    Conclusion conclusion =
        Runs.conclude(
            Stream.of(List.of("--out=" + folder), options, List.of("--"), cases)
                .flatMap(List::stream)
                .toList(),
            new PrintWriter(report));
    return new MatrixRun(conclusion.run(), conclusion.decision(), report.toString(), folder);
  }

  @Override
  public String toString() {
    return String.join(" ", Stream.concat(cases.stream(), options.stream()).toList());
  }
}
