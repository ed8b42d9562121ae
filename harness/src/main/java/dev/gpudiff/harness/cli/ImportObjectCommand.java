package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.importer.ImportReport;
import dev.gpudiff.cases.importer.ObjectImport;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Dim3;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Imports compiled kernels. */
@Command(
    name = "object",
    description = "Write a case for each kernel in AMDGPU code objects or offload bundles.")
final class ImportObjectCommand extends Importer {
  private static final Pattern SIZE = Pattern.compile("[1-9]\\d{0,8}([,x][1-9]\\d{0,8}){0,2}");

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
              + " Give one for each parameter, or none.")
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

  @Override
  ImportReport importAll(List<Path> sources, Path folder) {
    return ObjectImport.run(
        sources,
        folder,
        new ObjectImport.Options(
            Optional.ofNullable(arch),
            kernels,
            arguments,
            Optional.ofNullable(workgroup).map(text -> size("--workgroup", text)),
            size("--groups", groups)));
  }

  private static Dim3 size(String option, String text) {
    if (!SIZE.matcher(text).matches()) {
      throw new InputException(
          option + " " + text + ": give one to three positive numbers, as in 8,8");
    }
    int[] axes = Arrays.stream((text + ",1,1").split("[,x]")).mapToInt(Integer::parseInt).toArray();
    return new Dim3(axes[0], axes[1], axes[2]);
  }
}
