package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs the project's shell scripts, and writes stand-ins for the tools that they call. */
final class Scripts {
  private Scripts() {}

  static Path write(Path file, String body) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  static Invocation run(ProcessBuilder command) throws IOException {
    Path folder = Invocation.folder();
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    Process process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      int exitCode = process.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue();
      return new Invocation(exitCode, Files.readString(out).strip(), Files.readString(err).strip());
    } finally {
      process.destroyForcibly();
    }
  }
}
