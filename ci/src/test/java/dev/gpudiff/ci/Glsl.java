package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Makes modules with Debian's tools, as a user would. */
final class Glsl {
  private Glsl() {}

  /** Compiles a source that has no version line to a file, for a version of Vulkan. */
  static Path compile(String source, String vulkan, Path module)
      throws IOException, InterruptedException {
    Files.createDirectories(module.getParent());
    Path file = Files.writeString(module.resolveSibling("source.comp"), "#version 460\n" + source);
    run("glslangValidator", "-V", "--target-env", "vulkan" + vulkan, file, "-o", module);
    return module;
  }

  static void run(Object... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(Arrays.stream(command).map(Object::toString).toList())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as("%s (if it is missing, run ci/setup)", output).isZero();
  }
}
