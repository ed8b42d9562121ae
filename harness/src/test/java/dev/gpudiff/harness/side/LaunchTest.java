package dev.gpudiff.harness.side;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.testng.annotations.Test;

/** How the command of an {@code exec:} side reaches the shell. */
public class LaunchTest {
  @Test
  public void aProgramsPathIsNotSplitAtItsSpaces() throws IOException {
    Path folder = Files.createTempDirectory(Path.of("target"), "launch");
    Path program = Files.writeString(folder.resolve("it's a tool"), "#!/bin/sh\necho whole\n");
    assertThat(program.toFile().setExecutable(true)).isTrue();

    assertThat(firstLine("it's a tool", folder)).isEqualTo("whole");
    assertThat(firstLine("echo a tool", folder)).isEqualTo("a tool");
  }

  private static String firstLine(String command, Path folder) throws IOException {
    return Launch.ofCommand(command, folder).program().start().inputReader().readLine();
  }
}
