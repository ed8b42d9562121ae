package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.importer.ImportReport;
import dev.gpudiff.cases.importer.ObjectImport;
import dev.gpudiff.isa.Arch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Imports compiled kernels. */
@Command(
    name = "object",
    description = "Write a case for each kernel in AMDGPU code objects or offload bundles.")
final class ImportObjectCommand extends Importer {
  @Option(
      names = "--kernel",
      paramLabel = "NAME",
      description = "Import only this kernel; repeatable.")
  private List<String> kernels = new ArrayList<>();

  @Option(
      names = "--arg",
      paramLabel = "ARG",
      description =
          "The next argument: buffer:BYTES, local:BYTES, TYPE:VALUE,..., hex:DIGITS or auto."
              + " Give one for each parameter; with none, arguments and memory are made up.")
  private List<String> arguments = new ArrayList<>();

  @Option(names = "--workgroup", paramLabel = "X,Y,Z", description = "The workgroup's size.")
  private @Nullable String workgroup;

  @Option(
      names = "--groups",
      paramLabel = "X,Y,Z",
      description = "How many workgroups (default: 1).")
  private String groups = "1";

  @Option(
      names = "--arch",
      paramLabel = "ARCH",
      description = "Which code to take from a bundle: gfx1030 or gfx1013.")
  private @Nullable Arch arch;

  @Mixin private SynthesisOptions synthesisOptions = new SynthesisOptions();

  @Override
  ImportReport importAll(List<Path> sources, Path folder) {
    ObjectImport.Options options =
        new ObjectImport.Options(
            Optional.ofNullable(arch),
            kernels,
            arguments,
            Optional.ofNullable(workgroup).map(text -> size("--workgroup", text)),
            size("--groups", groups),
            synthesisOptions.synthesis(),
            synthesisOptions.isPrivate());
    try (Progress progress = new Progress("kernels", sources.size(), err())) {
      return ObjectImport.run(sources, folder, options, progress::stepTo);
    }
  }
}
