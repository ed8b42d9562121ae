package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Ending;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/**
 * Keeps verdicts from resting on a worker that a user, a supervisor or the kernel killed. Such a
 * death says nothing of the job, so the work is done again.
 *
 * <p>The one way for a job to get its worker killed is to exhaust memory. So it is blamed only if
 * the kernel killed for want of memory during every repeat.
 */
final class OutsideKills {
  static final int ATTEMPTS = 4;

  /** 128 and a signal that no fault raises: HUP, INT, QUIT, KILL, USR1, ALRM, TERM and XCPU. */
  private static final Set<Integer> SIGNALLED = Set.of(129, 130, 131, 137, 138, 142, 143, 152);

  /** What taskkill or the Task Manager, Stop-Process, and Ctrl-C leave. */
  private static final Set<Integer> TERMINATED_ON_WINDOWS = Set.of(1, -1, 0xc000_013a);

  private static final String OUT_OF_MEMORY_KEY = "oom_kill ";

  /** Work that needs a worker, and starts a new one if the last is gone. */
  interface Attempt<T, E extends Exception> {
    T run() throws WorkerLost, E;
  }

  private OutsideKills() {}

  /**
   * Returns whether a worker that ended so was killed from outside.
   *
   * @param silent whether it left no last words. On Windows only they tell a crash from a kill
   */
  static boolean explain(int exitCode, boolean silent, boolean windows) {
    return SIGNALLED.contains(exitCode)
        || (windows && silent && TERMINATED_ON_WINDOWS.contains(exitCode));
  }

  /** Repeats work whose worker was killed. If that goes on, the loss that it throws says so. */
  static <T, E extends Exception> T despite(Attempt<T, E> attempt) throws WorkerLost, E {
    return despite(attempt, OutsideKills::killsForMemory);
  }

  static <T, E extends Exception> T despite(Attempt<T, E> attempt, LongSupplier killsForMemory)
      throws WorkerLost, E {
    boolean alwaysForMemory = true;
    long before = 0;
    for (int attempts = 1; ; attempts++) {
      try {
        return attempt.run();
      } catch (WorkerLost loss) {
        if (!loss.isBlameless()) {
          throw loss;
        }
        long now = killsForMemory.getAsLong();
        alwaysForMemory &= attempts == 1 || now > before;
        before = now;
        if (attempts == ATTEMPTS) {
          throw alwaysForMemory
              ? new WorkerLost("the worker ran out of memory each time: " + loss.detail())
              : new WorkerLost(
                  new Ending.Unavailable(
                      "something outside gpudiff killed %d workers in a row: %s"
                          .formatted(ATTEMPTS, loss.detail())));
        }
      }
    }
  }

  /** Returns how many processes Linux has killed for want of memory; 0 where nothing tells. */
  private static long killsForMemory() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/vmstat"))) {
      return lines
          .filter(line -> line.startsWith(OUT_OF_MEMORY_KEY))
          .mapToLong(line -> Long.parseLong(line.substring(OUT_OF_MEMORY_KEY.length())))
          .sum();
    } catch (IOException | UncheckedIOException e) {
      return 0;
    }
  }
}
