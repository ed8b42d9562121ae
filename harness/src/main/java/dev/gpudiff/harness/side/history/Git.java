package dev.gpudiff.harness.side.history;

import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.host.Child;
import dev.gpudiff.harness.host.Tail;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Runs git in a folder.
 *
 * @param variables added to its environment
 */
record Git(Path folder, Map<String, String> variables) {
  private static final Duration LIMIT = Duration.ofMinutes(10);

  /** A hook inherits these, and they would turn any git command back on the user's repository. */
  private static final List<String> REPOSITORY_VARIABLES =
      List.of(
          "GIT_DIR",
          "GIT_WORK_TREE",
          "GIT_INDEX_FILE",
          "GIT_COMMON_DIR",
          "GIT_OBJECT_DIRECTORY",
          "GIT_PREFIX");

  private record Outcome(int exitCode, byte[] bytes, List<String> errors) {
    String output() {
      return new String(bytes, StandardCharsets.UTF_8).replaceFirst("\r?\n\\z", "");
    }
  }

  Git(Path folder) {
    this(folder, Map.of());
  }

  /** Returns a program that runs in a folder, and in which git finds that folder's repository. */
  static ProcessBuilder apart(List<String> words, Path folder) {
    ProcessBuilder program = new ProcessBuilder(words).directory(folder.toAbsolutePath().toFile());
    REPOSITORY_VARIABLES.forEach(program.environment()::remove);
    return program;
  }

  /** Returns the output of a command that must succeed, without its last line break. */
  String text(String... arguments) {
    return succeed(arguments).output();
  }

  /** Returns the output of a command that must succeed, as it is. */
  byte[] bytes(String... arguments) {
    return succeed(arguments).bytes();
  }

  private Outcome succeed(String... arguments) {
    Outcome outcome = run(arguments);
    if (outcome.exitCode() != 0) {
      throw new CannotTestException(
          "'git %s' failed in %s: %s"
              .formatted(String.join(" ", arguments), folder, String.join("\n", outcome.errors())));
    }
    return outcome;
  }

  /** Returns the output of a command that was given {@code -z}. */
  List<String> fields(String... arguments) {
    return Arrays.stream(text(arguments).split("\0")).filter(field -> !field.isEmpty()).toList();
  }

  /** Returns the output of a command, if it succeeds. */
  Optional<String> attempt(String... arguments) {
    return Optional.of(run(arguments)).filter(done -> done.exitCode() == 0).map(Outcome::output);
  }

  private Outcome run(String... arguments) {
    List<String> words =
        new ArrayList<>(List.of("git", "--no-optional-locks", "-c", "core.fsmonitor="));
    words.addAll(List.of(arguments));
    ProcessBuilder program = apart(words, folder);
    program.environment().putAll(variables);
    CompletableFuture<Boolean> inTime = new CompletableFuture<>();
    try {
      Process process = program.start();
      process.getOutputStream().close();
      Tail errors = Tail.ofErrors(process);
      inTime
          .completeOnTimeout(false, LIMIT.toSeconds(), TimeUnit.SECONDS)
          .thenAccept(met -> stopUnless(met, process));
      byte[] output = process.getInputStream().readAllBytes();
      return new Outcome(process.waitFor(), output, errors.take());
    } catch (IOException e) {
      throw new CannotTestException("cannot run git; is it installed? " + e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CannotTestException("the run was stopped");
    } finally {
      inTime.complete(true);
    }
  }

  private static void stopUnless(boolean inTime, Process process) {
    if (!inTime) {
      Child.killWithDescendants(process.toHandle());
    }
  }
}
