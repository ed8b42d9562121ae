package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.importer.OutputFolder;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.triage.export.ProbeReproducer;
import dev.gpudiff.results.ExitCode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Writes probes as stand-alone reproducers. */
@Command(
    name = "export",
    description =
        "Write quirks' probes for a driver team: an Amber script, the SPIR-V and a bug text.")
final class QuirksExportCommand extends Subcommand {
  @Parameters(paramLabel = "QUIRK", description = "Export only these (default: all).")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Write a folder for each quirk here.")
  private Path out = Path.of("");

  @ParentCommand private QuirksCommand parent = new QuirksCommand();

  @Override
  public Integer call() {
    for (Quirk quirk : parent.chosen(names)) {
      try (OutputFolder folder = new OutputFolder(out.resolve(quirk.name()))) {
        ProbeReproducer.files(quirk).forEach(folder::addFile);
        folder.commit();
      }
      print("Exported " + out.resolve(quirk.name()));
    }
    return ExitCode.OK;
  }
}
