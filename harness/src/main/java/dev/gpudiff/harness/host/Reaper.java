package dev.gpudiff.harness.host;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * A small process that kills gpudiff's children once gpudiff is gone. It reads their ids from a
 * pipe, which the system closes however gpudiff dies; no hook of gpudiff's own runs on a kill -9.
 */
public final class Reaper {
  private static final int SECONDS_BETWEEN_LOOKS = 1;

  /** An orphan has lost its link to the child, so descendants are noted while the child lives. */
  private final Map<ProcessHandle, Set<ProcessHandle>> families = new HashMap<>();

  /** The one reaper of this process, started with the first child. */
  private static final class Running {
    static final Optional<Process> REAPER = start();

    private static Optional<Process> start() {
      String classPath = System.getProperty("java.class.path");
      try {
        return Optional.of(
            new ProcessBuilder(Child.java("-Xms4m", "-cp", classPath, Reaper.class.getName()))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start());
      } catch (IOException e) {
        return Optional.empty();
      }
    }
  }

  private Reaper() {}

  static Process startWatched(ProcessBuilder program) throws IOException {
    OutputStream ids =
        Running.REAPER
            .orElseThrow(() -> new IOException("cannot start Java to watch over child processes"))
            .getOutputStream();
    Process process = program.start();
    try {
      ids.write((process.pid() + "\n").getBytes(StandardCharsets.US_ASCII));
      ids.flush();
    } catch (IOException e) {
      process.destroyForcibly();
      throw new IOException("the process that watches over child processes has ended", e);
    }
    return process;
  }

  /** Watches the processes whose ids come on standard input, until it ends. */
  public static void main(String[] arguments) {
    Reaper reaper = new Reaper();
    Runtime.getRuntime().addShutdownHook(new Thread(reaper::killAll));
    Executors.newSingleThreadScheduledExecutor(task -> Threads.daemon("reaper", task))
        .scheduleWithFixedDelay(reaper::look, 0, SECONDS_BETWEEN_LOOKS, TimeUnit.SECONDS);
    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII))
        .lines()
        .forEach(id -> ProcessHandle.of(Long.parseLong(id)).ifPresent(reaper::adopt));
  }

  private synchronized void adopt(ProcessHandle child) {
    families.put(child, new HashSet<>());
  }

  /** A handle knows when its process started, so an id that is used again is never hit. */
  private synchronized void look() {
    for (ProcessHandle child : Set.copyOf(families.keySet())) {
      Set<ProcessHandle> descendants = families.getOrDefault(child, new HashSet<>());
      descendants.removeIf(each -> !each.isAlive());
      if (child.isAlive()) {
        child.descendants().forEach(descendants::add);
      } else {
        descendants.forEach(Child::killWithDescendants);
        families.remove(child);
      }
    }
  }

  private synchronized void killAll() {
    look();
    families.forEach(
        (child, descendants) -> {
          child.destroyForcibly();
          descendants.forEach(ProcessHandle::destroyForcibly);
        });
  }
}
