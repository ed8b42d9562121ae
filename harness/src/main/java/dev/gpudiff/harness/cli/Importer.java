package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.importer.ImportReport;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.report.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What all importers share: paths in, a folder out, and an account of what was left out. */
abstract class Importer extends Subcommand {
  private static final Pattern SIZE = Pattern.compile("[1-9]\\d{0,8}([,x][1-9]\\d{0,8}){0,2}");

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files, or folders to search.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Write the cases here.")
  private Path out = Path.of("");

  abstract ImportReport importAll(List<Path> sources, Path folder);

  @Override
  public final Integer call() {
    ImportReport report = importAll(paths, out);
    report.notes().forEach(note -> print(PlainText.of(note)));
    report.leftOut().forEach(item -> print(PlainText.of("left out: " + item)));
    print(report.cases() + " cases in " + out + ", " + report.leftOut().size() + " left out");
    return ExitCode.OK;
  }

  /** Reads an option's size along x, y and z. */
  static Dim3 size(String option, String text) {
    if (!SIZE.matcher(text).matches()) {
      throw new InputException(
          option + " " + text + ": give one to three positive numbers, as in 8,8");
    }
    int[] axes = Arrays.stream((text + ",1,1").split("[,x]")).mapToInt(Integer::parseInt).toArray();
    return new Dim3(axes[0], axes[1], axes[2]);
  }
}
