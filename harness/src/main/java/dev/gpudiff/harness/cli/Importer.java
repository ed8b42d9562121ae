package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.importer.ImportReport;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.report.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What all importers share: paths in, a folder out, and an account of what was left out. */
abstract class Importer extends Subcommand {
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
    report.leftOut().forEach(item -> print(PlainText.of("left out: " + item)));
    print(report.cases() + " cases in " + out + ", " + report.leftOut().size() + " left out");
    return ExitCode.OK;
  }
}
