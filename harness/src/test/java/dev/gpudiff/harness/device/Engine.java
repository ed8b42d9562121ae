package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A container engine that has the test images: that of {@code ci/test}, or one of its own. */
final class Engine implements AutoCloseable {
  private static final String SESSION =
      "../ci/lib/test-images && env | grep -E '^(GPUDIFF_ENGINE|DOCKER_HOST|CONTAINERS_CONF)=' && echo && exec cat";

  private final Process session;
  private final Map<String, String> environment = new HashMap<>();
  private final List<String> otherContainers;

  Engine() throws IOException {
    session =
        new ProcessBuilder("../ci/lib/engine", "sh", "-c", SESSION)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    session
        .inputReader()
        .lines()
        .takeWhile(line -> !line.isEmpty())
        .map(line -> line.split("=", 2))
        .forEach(pair -> environment.put(pair[0], pair[1]));
    assertThat(environment).as("no container engine: run ci/setup").containsKey("GPUDIFF_ENGINE");
    otherContainers = allContainers();
  }

  Map<String, String> environment() {
    return environment;
  }

  Driver driver(String text) {
    return new Driver(
        text, environment, Optional.empty(), Optional.of(DriverContainer.parse(text)));
  }

  /** Returns gpudiff's containers, running or not, that have come since this was made. */
  List<String> containers() throws IOException {
    List<String> all = new ArrayList<>(allContainers());
    all.removeAll(otherContainers);
    return all;
  }

  private List<String> allContainers() throws IOException {
    return ask("ps", "--all", "--quiet", "--filter", "label=dev.gpudiff.worker").lines().toList();
  }

  /** Runs the engine's command line, and returns what it prints. */
  String ask(String... arguments) throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(
            Stream.concat(Stream.of(environment.get("GPUDIFF_ENGINE")), Stream.of(arguments))
                .toList());
    command.environment().putAll(environment);
    Process process = command.start();
    String answer = process.inputReader().lines().collect(Collectors.joining("\n"));
    assertThat(process.onExit().join().exitValue()).as("%s", command.command()).isZero();
    return answer;
  }

  @Override
  public void close() throws IOException {
    session.getOutputStream().close();
    session.onExit().join();
  }
}
