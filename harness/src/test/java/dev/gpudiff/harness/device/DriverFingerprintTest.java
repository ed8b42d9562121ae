package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.testng.annotations.Test;

/**
 * What does and does not make a driver another. A copy of {@code cat} stands in for its library.
 */
public class DriverFingerprintTest {
  private static String of(Path program, Map<String, String> environment, String adapter)
      throws IOException {
    Process process = new ProcessBuilder(program.toString()).start();
    try (OutputStream in = process.getOutputStream()) {
      // Once it echoes, it has loaded its libraries.
      in.write('x');
      in.flush();
      assertThat(process.getInputStream().read()).isEqualTo('x');
      return DriverFingerprint.of(process.pid(), environment, List.of(adapter)).orElseThrow();
    } finally {
      process.onExit().join();
    }
  }

  @Test
  public void followsTheAdapterTheEnvironmentAndTheFiles() throws IOException {
    Path program = Files.createTempDirectory(Path.of("target"), "driver").resolve("cat");
    Files.copy(Path.of("/bin/cat"), program, StandardCopyOption.COPY_ATTRIBUTES);
    String first = of(program, Map.of(), "one");
    assertThat(of(program, Map.of("TERM", "dumb"), "one")).isEqualTo(first);
    assertThat(of(program, Map.of("RADV_DEBUG", "llvm"), "one")).isNotEqualTo(first);
    assertThat(of(program, Map.of(), "two")).isNotEqualTo(first);
    Files.write(program, Files.readAllBytes(program));
    assertThat(of(program, Map.of(), "one")).isNotEqualTo(first);
  }

  @Test
  public void thereIsNoneWithoutTheLibraries() {
    assertThat(DriverFingerprint.of(-1, Map.of(), List.of())).isEmpty();
  }
}
