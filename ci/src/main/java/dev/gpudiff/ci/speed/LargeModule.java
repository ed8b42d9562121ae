package dev.gpudiff.ci.speed;

import dev.gpudiff.harness.importer.glsl.GlslImport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Times a whole run of the large shader, against the driver's time for its original GLSL. */
final class LargeModule {
  private static final String SOURCE = "cases/src/main/glsl-large/layered-material.comp";
  private static final int SECONDS_ON_A_GPU = 45;
  private static final int TIMES_THE_ORIGINAL = 5;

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

  static String toVerdict(Rig rig, Path root, String folder)
      throws IOException, InterruptedException {
    BareLoop original = BareLoop.of(rig, Stream.of(GlslImport.originalJob(root.resolve(SOURCE))));
    Ratio ratio =
        Ratio.interleaved(
            "run of the large shader over the bare loop of its GLSL",
            TIMES_THE_ORIGINAL,
            rig.rounds(),
            () -> rig.runCold(List.of(folder)),
            () -> original.run(1));
    return rig.isGpu() ? ratio.heldToSeconds(SECONDS_ON_A_GPU) : ratio.toString();
  }
}
