package dev.gpudiff.ci.speed;

import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** The benchmarks that time the command, from its start to its exit. */
final class WholeRuns {
  static final RecompilerSide BASE = BuiltinSide.parse("builtin:none");
  static final RecompilerSide HEAD = BuiltinSide.parse("builtin");
  private static final List<String> SMALL_CASE = List.of("faults/product-u16");
  private static final List<String> OTHER_CASE = List.of("faults/nan-and-zero");
  private static final int MANY_CASES = 2000;
  private static final double ONE_CASE_TARGET = 2.5;

  private record ColdRun(Path cache, double seconds) {}

  private final Rig rig;
  private final List<String> cases;
  private final List<ColdRun> coldRuns = new ArrayList<>();
  private Usage.OfRun lastRun = new Usage.OfRun(Usage.NONE, Usage.NONE);
  private Usage lastLoop = Usage.NONE;

  WholeRuns(Rig rig, List<String> cases) {
    this.rig = rig;
    this.cases = cases;
  }

  /** A build's first two runs make the launcher's archive of classes, which is not to be timed. */
  void settle() throws IOException, InterruptedException {
    rig.runCold(SMALL_CASE);
    rig.runCold(SMALL_CASE);
  }

  /** On a GPU the bare loop has a process for each core; on a software driver, one. */
  String overBareLoop() throws IOException, InterruptedException {
    List<CaseSource> sources = CaseSelection.select(cases);
    BareLoop bare = BareLoop.of(rig, sources, List.of(BASE, HEAD));
    boolean isGpu = rig.isGpu();
    int processes = isGpu ? Threads.cores() : 1;
    double target = isGpu ? sources.size() < MANY_CASES ? 0.9 : 0.7 : 0.6;
    String name =
        "run of %s cases over the bare loop of %s modules in %s"
            .formatted(
                sources.size(),
                bare.orders().size(),
                processes == 1 ? "one process" : processes + " processes");
    return withProfile(
        Ratio.interleaved(
            name, target, rig.rounds(), this::runCold, () -> lastLoop = bare.run(processes)));
  }

  /** Follows the cold runs that were made already, if there are any. */
  String secondRun() throws IOException, InterruptedException {
    while (coldRuns.size() < rig.rounds()) {
      runCold();
    }
    List<Ratio.Round> rounds = new ArrayList<>();
    for (ColdRun cold : coldRuns) {
      rounds.add(new Ratio.Round(seconds(cold.cache(), cases), cold.seconds()));
    }
    return new Ratio("second run over the cold run", 0.1, rounds) + "\n" + profile();
  }

  /** The target is for an empty cache. Once that has the probes, a new case takes less. */
  String oneCase() throws IOException, InterruptedException {
    BareLoop bare = BareLoop.of(rig, CaseSelection.select(SMALL_CASE), List.of(HEAD));
    Ratio.Task baseline = () -> lastLoop = bare.run(1);
    String cold =
        withProfile(
            Ratio.interleaved(
                "one case over a bare JVM",
                ONE_CASE_TARGET,
                rig.rounds(),
                () -> lastRun = rig.runCold(SMALL_CASE),
                baseline));
    Deque<Path> caches = new ArrayDeque<>();
    while (caches.size() < rig.rounds()) {
      caches.push(rig.newFolder());
      rig.run(caches.getFirst(), OTHER_CASE);
    }
    Ratio probed =
        Ratio.interleaved(
            "the same once the device has been probed",
            ONE_CASE_TARGET,
            rig.rounds(),
            () -> lastRun = rig.run(caches.pop(), SMALL_CASE),
            baseline);
    return cold + "\n  " + probed.figures() + "\n" + profile();
  }

  private String withProfile(Ratio ratio) {
    return String.format(
        Locale.ROOT, "%s%n%s, the baseline %.1f", ratio, profile(), lastLoop.cpuSeconds());
  }

  private String profile() {
    return String.format(
        Locale.ROOT,
        "  CPU-seconds in the last round: gpudiff %.1f (%d MiB), its workers %.1f (%d MiB)",
        lastRun.main().cpuSeconds(),
        lastRun.main().mebibytes(),
        lastRun.workers().cpuSeconds(),
        lastRun.workers().mebibytes());
  }

  private void runCold() throws IOException, InterruptedException {
    Path cache = rig.newFolder();
    coldRuns.add(new ColdRun(cache, seconds(cache, cases)));
  }

  private double seconds(Path cache, List<String> arguments)
      throws IOException, InterruptedException {
    return Ratio.seconds(() -> lastRun = rig.run(cache, arguments));
  }
}
