package dev.gpudiff.harness.host;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Someone else's program. It ends, with all that it started, when it is closed or gpudiff dies. */
public final class Child implements AutoCloseable {
  private static final Duration TIME_TO_DIE = Duration.ofSeconds(5);

  private final Process process;
  private final String name;

  private Child(Process process, String name) {
    this.name = name;
    this.process = process;
  }

  /** Starts a program. */
  public static Child start(ProcessBuilder program) throws IOException {
    return new Child(Reaper.startWatched(program), String.join(" ", program.command()));
  }

  /** Returns the words that have the platform's shell run a command line. */
  public static List<String> shell(String command) {
    return Shell.OWN.running(command);
  }

  /** Returns the words that start this Java runtime, tuned for a short life, with arguments. */
  public static List<String> java(String... arguments) {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    words.addAll(List.of(arguments));
    return words;
  }

  /** Returns the process, for its streams and its exit code. */
  public Process process() {
    return process;
  }

  /** Waits for its end, and returns whether that came in time. An interrupt ends the wait. */
  public boolean endsWithin(Duration limit) {
    try {
      return Activity.of(
          "waiting for " + name, () -> process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Kills it. What it has printed can still be read. */
  @Override
  public void close() {
    if (process.isAlive()) {
      killWithDescendants(process.toHandle());
      endsWithin(TIME_TO_DIE);
    }
  }

  /** Kills a process first, so that it starts no more, and then those that it had started. */
  public static void killWithDescendants(ProcessHandle process) {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }
}
