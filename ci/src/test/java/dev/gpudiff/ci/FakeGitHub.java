package dev.gpudiff.ci;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs the scripts of {@code ci/github} with a {@code gh} that answers from files. */
final class FakeGitHub {
  /** The last argument of {@code gh api} is the endpoint, and that of a download the folder. */
  private static final String GH =
      """
      for last; do :; done
      case $* in
        "run download"*) echo "$1 $2 $3" >>"$FAKE/changes"; cp -R "$FAKE"/artifacts/* "$last" ;;
        *--method*) echo "$4 $last" >>"$FAKE/changes"; cp "$6" "$FAKE/sent" ;;
        *) cat "$FAKE/api/${last%%\\?*}.json" ;;
      esac
      """;

  private final Path root = Invocation.folder();

  FakeGitHub() throws IOException {
    Scripts.write(root.resolve("bin/gh"), GH);
    Files.createFile(root.resolve("changes"));
  }

  Path path(String name) {
    return root.resolve(name);
  }

  /** Sets the answer of an endpoint of the repository {@code us/gpudiff}. Others fail. */
  void serves(String endpoint, String json) throws IOException {
    write("api/repos/us/gpudiff/" + endpoint + ".json", json);
  }

  void write(String name, String text) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.writeString(path(name), text);
  }

  /** Returns every call but those that only read the API. */
  List<String> changes() throws IOException {
    return Files.readAllLines(path("changes"));
  }

  Invocation run(Map<String, String> variables, String script, String... arguments)
      throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(Path.of("github", script).toAbsolutePath().toString());
    command.command().addAll(List.of(arguments));
    Map<String, String> environment = command.environment();
    environment.clear();
    environment.put("PATH", path("bin") + ":" + System.getenv("PATH"));
    environment.put("FAKE", root.toString());
    environment.put("GITHUB_REPOSITORY", "us/gpudiff");
    environment.putAll(variables);
    return Scripts.run(command.directory(root.toFile()));
  }
}
