package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.cli.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One use of the command line. */
record Invocation(int exitCode, String out, String err) {
  /** Runs a command in this process. */
  static Invocation of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
    int exitCode = Main.execute(new PrintWriter(out), new PrintWriter(err), words);
    return new Invocation(exitCode, out.toString(), err.toString());
  }

  /** Returns a new, empty folder whose name is awkward for a script. */
  static Path folder() throws IOException {
    return Files.createTempDirectory(Path.of("target"), "a folder ").toAbsolutePath();
  }

  Invocation exits(int wanted) {
    assertThat(exitCode).as("the exit code after:%n%s%s", out, err).isEqualTo(wanted);
    return this;
  }

  String lastLine() {
    return out.lines().reduce("", (earlier, later) -> later);
  }

  JsonNode json() {
    return JsonMapper.shared().readTree(out);
  }
}
