package dev.gpudiff.ci.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * What a process took, as Linux reports it.
 *
 * @param mebibytes the most that it held
 */
record Usage(double cpuSeconds, long mebibytes) {
  static final Usage NONE = new Usage(0, 0);

  private static final String PEAK = "VmHWM:";
  private static final int MILLIS_BETWEEN_LOOKS = 50;

  /**
   * What a run took.
   *
   * @param workers the time of them all, and the memory of the largest
   */
  record OfRun(Usage main, Usage workers) {}

  /** Follows a run to its end. The last moments of each process are not counted. */
  static OfRun follow(Process run) throws InterruptedException {
    Usage main = NONE;
    Map<Long, Usage> workers = new HashMap<>();
    do {
      main = main.updated(of(run.toHandle()));
      run.children().forEach(child -> workers.merge(child.pid(), of(child), Usage::updated));
    } while (!run.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS));
    return new OfRun(main, workers.values().stream().reduce(NONE, Usage::beside));
  }

  /** Returns none for a process that has ended. */
  static Usage of(ProcessHandle process) {
    try {
      return new Usage(
          process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1000.0,
          Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
              .filter(line -> line.startsWith(PEAK))
              .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
              .sum());
    } catch (IOException ended) {
      return NONE;
    }
  }

  Usage beside(Usage other) {
    return new Usage(cpuSeconds + other.cpuSeconds, Math.max(mebibytes, other.mebibytes));
  }

  private Usage updated(Usage later) {
    return new Usage(Math.max(cpuSeconds, later.cpuSeconds), Math.max(mebibytes, later.mebibytes));
  }
}
