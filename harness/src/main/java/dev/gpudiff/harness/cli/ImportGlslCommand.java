package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.importer.ImportReport;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.RadvCompiler;
import dev.gpudiff.harness.device.radv.RadvException;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.importer.glsl.GlslImport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Imports ordinary compute shaders. */
@Command(
    name = "glsl",
    description =
        "Compile GLSL or SPIR-V compute shaders to gfx1030 with RADV, and write a case for each that"
            + " expects what the original writes on a device.")
final class ImportGlslCommand extends Importer {
  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();

  @Option(
      names = "--radv",
      paramLabel = "MANIFEST",
      description =
          "Compile with the RADV of this driver manifest, or of a folder from ci/mesa (default: the system's).")
  private @Nullable Path manifest;

  @Override
  ImportReport importAll(List<Path> sources, Path folder) {
    DeviceOptions options = DeviceOptions.DEFAULTS;
    try (RadvCompiler radv =
            RadvCompiler.open(Optional.ofNullable(manifest), options, UserCache.locate());
        DeviceSet devices = deviceChoice.open(options, this::notice)) {
      return new GlslImport(devices, radv).run(sources, folder);
    } catch (RadvException e) {
      throw new CannotTestException(e.detail().replace("--driver", "--radv"));
    }
  }
}
