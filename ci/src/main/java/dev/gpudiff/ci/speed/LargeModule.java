package dev.gpudiff.ci.speed;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times the warm recompiler on one case, against {@code spirv-val} on what it makes. */
final class LargeModule {
  private static final int WARM_UP_ROUNDS = 5;

  private LargeModule() {}

  /** Imports the checkout's large shader, and returns the folder of its case. */
  static String imported(Rig rig, Path root) throws IOException, InterruptedException {
    String folder = rig.newFolder().toString();
    ProcessBuilder script =
        new ProcessBuilder(root.resolve("ci/make").toString(), "glsl", folder)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    if (script.start().waitFor() != 0) {
      throw new IOException("ci/make glsl could not import the large shader");
    }
    return folder;
  }

  static Ratio overValidator(Rig rig, String name) throws IOException, InterruptedException {
    DeviceProfile profile;
    try (DeviceSet set = rig.openDevice()) {
      profile = set.devices().get(0).profile();
    }
    Case subject = CaseSelection.select(List.of(name)).get(0).load();
    RecompilerSide side = BuiltinSide.parse("builtin");
    for (int round = 0; round < WARM_UP_ROUNDS; round++) {
      side.recompile(subject, profile);
    }
    if (!(side.recompile(subject, profile) instanceof Recompilation.Compiled compiled)) {
      throw new IOException(name + " is unsupported on this device");
    }
    Path module =
        Files.write(rig.newFolder().resolve("large.spv"), Dwords.toBytes(compiled.spirv()));
    ProcessBuilder validator =
        new ProcessBuilder("spirv-val", "--target-env", "vulkan1.1", module.toString()).inheritIO();
    return Ratio.interleaved(
        "recompiling to " + compiled.spirv().length + " words over spirv-val",
        2,
        rig.rounds(),
        () -> side.recompile(subject, profile),
        () -> {
          if (validator.start().waitFor() != 0) {
            throw new IOException("spirv-val refused the module");
          }
        });
  }
}
