package dev.gpudiff.ci.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/**
 * The most that a run's processes held, as Linux reports it.
 *
 * @param main in MiB
 * @param worker the largest one, in MiB
 */
record PeakMemory(int cases, long main, long worker) {
  private static final int TARGET_MEBIBYTES = 1024;

  /** Memory counts as flat if ten times the cases take at most this much of it. */
  private static final double FLAT = 1.1;

  private static final String FIELD = "VmHWM:";

  /** Measures a run of so many cases and one of a tenth, and says how they compare. */
  static String growth(Rig rig, int cases) throws IOException, InterruptedException {
    PeakMemory few = of(rig, cases / 10);
    return of(rig, cases).against(few);
  }

  String against(PeakMemory few) {
    double growth = Math.max((double) main / few.main, (double) worker / few.worker);
    return String.format(
        Locale.ROOT,
        "peak memory %s; at most %d: %s%npeak memory %s; growth from there %.3f; at most %s: %s",
        this,
        TARGET_MEBIBYTES,
        Ratio.outcome(Math.max(main, worker), TARGET_MEBIBYTES),
        few,
        growth,
        FLAT,
        Ratio.outcome(growth, FLAT));
  }

  @Override
  public String toString() {
    return "at " + cases + " cases: " + main + " MiB, and " + worker + " MiB in a worker";
  }

  private static PeakMemory of(Rig rig, int cases) throws IOException, InterruptedException {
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
    return new PeakMemory(cases, main, worker);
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
