package dev.gpudiff.isa;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What a run of one of LLVM's tools printed. */
record Tool(String output, String errors) {
  static Tool run(String input, List<String> command) {
    try {
      Path in = Files.writeString(Files.createTempFile("gpudiff", ".in"), input);
      Path out = Files.createTempFile("gpudiff", ".out");
      Path err = Files.createTempFile("gpudiff", ".err");
      try {
        await(
            new ProcessBuilder(command)
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile()));
        return new Tool(Files.readString(out), Files.readString(err));
      } finally {
        for (Path file : List.of(in, out, err)) {
          Files.delete(file);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot run " + command.get(0) + "; run ci/setup", e);
    }
  }

  private static void await(ProcessBuilder builder) throws IOException {
    Process process = builder.start();
    try {
      if (!process.waitFor(5, TimeUnit.MINUTES)) {
        throw new AssertionError(builder.command() + " did not end");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError(e);
    } finally {
      process.destroy();
    }
  }
}
