package dev.gpudiff.ci.speed;

import java.io.IOException;
import java.util.List;
import java.util.Locale;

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
    Usage.OfRun run = rig.runCold(List.of(folder));
    if (run.main().mebibytes() == 0) {
      throw new IOException("this system does not tell a process's memory under /proc");
    }
    return new PeakMemory(cases, run.main().mebibytes(), run.workers().mebibytes());
  }
}
