package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.importer.ImportReport;
import dev.gpudiff.cases.importer.RequestImport;
import dev.gpudiff.isa.Arch;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Imports dumped game shaders. */
@Command(
    name = "anyps5",
    description =
        "Write a private case, on made-up memory, for each compute shader in AnyPS5's .req dumps"
            + " and logs.")
final class ImportAnyPs5Command extends Importer {
  @Option(
      names = "--groups",
      paramLabel = "X,Y,Z",
      description = "How many workgroups (default: up to 2 along each axis whose id is enabled).")
  private @Nullable String groups;

  @Option(
      names = "--arch",
      paramLabel = "ARCH",
      description = "The shaders' processor: gfx1013 (default) or gfx1030.")
  private Arch arch = RequestImport.Options.DEFAULT.arch();

  @Mixin private SynthesisOptions synthesisOptions = new SynthesisOptions();

  @Override
  ImportReport importAll(List<Path> sources, Path folder) {
    RequestImport.Options options =
        new RequestImport.Options(
            arch,
            Optional.ofNullable(groups).map(text -> size("--groups", text)),
            synthesisOptions.synthesis(),
            synthesisOptions.isPrivate());
    try (Progress progress = new Progress("shaders", sources.size(), err())) {
      return RequestImport.run(sources, folder, options, progress::stepTo);
    }
  }
}
