package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Shader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Test modules, from GLSL. */
public final class Shaders {
  private static final String PRELUDE =
      """
      #version 450
      #extension GL_EXT_buffer_reference_uvec2 : enable
      #extension GL_EXT_buffer_reference : enable
      #extension GL_EXT_shader_explicit_arithmetic_types : enable
      layout(binding = 0) volatile buffer Data { uint data[]; };
      """;

  public static final String ADDRESSED =
      "layout(buffer_reference, buffer_reference_align = 4) buffer Far { uint value; };";

  /** Doubles the first dword. */
  public static final int[] DOUBLES = compile("void main() { data[0] *= 2u; }");

  /** Never ends on a driver without a loop limit. */
  public static final int[] SPINS =
      compile("void main() { while (data[0] == data[0]) { data[1]++; } }");

  /** Stores to address 16, which takes a software driver's process down. */
  public static final int[] CRASHES =
      compile(ADDRESSED + "void main() { Far(uvec2(data[1] + 16u, 0)).value = 1u; }");

  /** Is valid, but takes more shared memory than a software driver claims to have. */
  public static final int[] PAST_SHARED_MEMORY =
      compile(
          "shared uint words[8200];"
              + "void main() { words[data[1] & 1u] = data[0]; data[0] += words[data[1] & 1u]; }");

  private Shaders() {}

  /** Compiles GLSL, to which the dwords at binding 0 are known as {@code data}. */
  public static int[] compile(String source) {
    try {
      Path folder = Files.createTempDirectory(Path.of("target"), "glsl");
      Files.writeString(folder.resolve("test.comp"), PRELUDE + source + "\n");
      Process compiler =
          new ProcessBuilder("glslangValidator", "--target-env", "vulkan1.1", "test.comp")
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .start();
      String output = new String(compiler.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      assertThat(compiler.onExit().join().exitValue()).as(output).isZero();
      return Dwords.fromBytes(Files.readAllBytes(folder.resolve("comp.spv")));
    } catch (IOException e) {
      throw new AssertionError("glslangValidator is missing: run ci/setup", e);
    }
  }

  /** Returns a job that runs a module on the dwords 21 and 0. */
  static Job job(int[] module) {
    return Job.onOneBuffer(new Shader(module, Map.of(), 0), Dwords.toBytes(21, 0));
  }
}
