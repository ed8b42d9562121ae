package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.importer.Clang;
import dev.gpudiff.cases.importer.ImportReport;
import dev.gpudiff.cases.importer.PiglitImport;
import dev.gpudiff.harness.host.UserCache;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Imports piglit's OpenCL tests. */
@Command(
    name = "piglit",
    description = "Compile piglit's OpenCL tests for gfx1030, and write a case for each.")
final class ImportPiglitCommand extends Importer {
  @Option(names = "--wave", paramLabel = "32|64", description = "The wave size (default: 32).")
  private int wave = 32;

  @Option(
      names = {"-O", "--optimize"},
      paramLabel = "LEVEL",
      description = "clang's level: 0, 1, 2, 3, s or z (default: 2).")
  private String level = "2";

  @Option(
      names = "--clang",
      paramLabel = "COMMAND",
      description = "The compiler (default: clang-19, else clang).")
  private @Nullable String clang;

  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "Import only N tests, picked by seed.")
  private @Nullable Integer sample;

  @Option(names = "--seed", paramLabel = "N", description = "The seed of --sample (default: 0).")
  private @Nullable Long seed;

  @Override
  ImportReport importAll(List<Path> sources, Path folder) {
    if (seed != null && sample == null) {
      throw new InputException("--seed picks a sample, so give --sample too");
    }
    Optional<PiglitImport.Sample> part =
        Optional.ofNullable(sample)
            .map(count -> new PiglitImport.Sample(count, Objects.requireNonNullElse(seed, 0L)));
    Clang compiler =
        new Clang(
            Objects.requireNonNullElseGet(clang, Clang::find),
            wave,
            level,
            UserCache.locate().root());
    try (Progress progress = new Progress("files", sources.size(), err())) {
      return PiglitImport.run(sources, folder, compiler, part, progress::stepTo);
    }
  }
}
