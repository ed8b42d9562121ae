package dev.gpudiff.ci.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Watches the resident size of a run's processes, as Linux reports it. */
final class PeakMemory {
  private static final int TARGET_MEBIBYTES = 1024;
  private static final String FIELD = "VmHWM:";

  private PeakMemory() {}

  static String of(Rig rig, int cases) throws IOException, InterruptedException {
    String folder = new SyntheticCases(cases, 4096).writeTo(rig.newFolder());
    Process run = rig.start(rig.newFolder(), List.of(folder));
    long main = 0;
    long worker = 0;
    do {
      main = Math.max(main, mebibytes(run.toHandle()));
      worker = Math.max(worker, run.descendants().mapToLong(PeakMemory::mebibytes).max().orElse(0));
    } while (!run.waitFor(50, TimeUnit.MILLISECONDS));
    rig.awaitPass(run);
    if (main == 0) {
      throw new IOException("this system has no " + FIELD + " under /proc");
    }
    return "peak memory at %s cases: %s MiB, and %s MiB in a worker; at most %s: %s"
        .formatted(
            cases,
            main,
            worker,
            TARGET_MEBIBYTES,
            Math.max(main, worker) <= TARGET_MEBIBYTES ? "met" : "MISSED");
  }

  /** Returns 0 for a process that has ended. */
  private static long mebibytes(ProcessHandle process) {
    try {
      return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
          .filter(line -> line.startsWith(FIELD))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
          .sum();
    } catch (IOException ended) {
      return 0;
    }
  }
}
