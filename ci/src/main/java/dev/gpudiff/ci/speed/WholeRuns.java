package dev.gpudiff.ci.speed;

import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.results.DeviceInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The benchmarks that time the command, from its start to its exit. */
final class WholeRuns {
  static final RecompilerSide BASE = BuiltinSide.parse("builtin:none");
  static final RecompilerSide HEAD = BuiltinSide.parse("builtin");
  private static final List<String> SMALL_CASE = List.of("faults/product-u16");
  private static final String RARE_RULE = "known-bits/joined-masks";

  private record ColdRun(Path cache, double seconds) {}

  private final Rig rig;
  private final List<String> cases;
  private final List<ColdRun> coldRuns = new ArrayList<>();

  WholeRuns(Rig rig, List<String> cases) {
    this.rig = rig;
    this.cases = cases;
  }

  /** A build's first two runs make the launcher's archive of classes, which is not to be timed. */
  void settle() throws IOException, InterruptedException {
    rig.runCold(SMALL_CASE);
    rig.runCold(SMALL_CASE);
  }

  /** A GPU leaves all the cores to the harness, and so has the harder target. */
  String overBareLoop() throws IOException, InterruptedException {
    boolean isGpu;
    try (DeviceSet set = rig.openDevice()) {
      isGpu = set.devices().get(0).info().kind() == DeviceInfo.Kind.REAL;
    }
    List<CaseSource> sources = CaseSelection.select(cases);
    BareLoop bare = BareLoop.of(rig, sources, List.of(BASE, HEAD));
    String name =
        "run of %s cases over the bare loop of %s modules"
            .formatted(sources.size(), bare.modules());
    DoubleSummaryStatistics submitting = new DoubleSummaryStatistics();
    Ratio ratio =
        Ratio.interleaved(
            name,
            isGpu ? 0.3 : 0.9,
            rig.rounds(),
            this::runCold,
            () -> submitting.accept(bare.run()));
    return String.format(
        Locale.ROOT,
        "%s%n  the bare loop submitted and waited for %.2f s",
        ratio,
        submitting.getAverage());
  }

  /** Follows the cold runs that were made already, if there are any. */
  Ratio secondRun() throws IOException, InterruptedException {
    while (coldRuns.size() < rig.rounds()) {
      runCold();
    }
    List<String> switched =
        Stream.concat(cases.stream(), Stream.of("--head", "builtin:-" + RARE_RULE)).toList();
    List<Ratio.Round> rounds = new ArrayList<>();
    for (ColdRun cold : coldRuns) {
      rounds.add(new Ratio.Round(seconds(cold.cache(), switched), cold.seconds()));
    }
    return new Ratio("second run, without " + RARE_RULE + ", over the cold run", 0.1, rounds);
  }

  Ratio oneCase() throws IOException, InterruptedException {
    BareLoop bare = BareLoop.of(rig, CaseSelection.select(SMALL_CASE), List.of(HEAD));
    return Ratio.interleaved(
        "one case over a bare JVM", 3, rig.rounds(), () -> rig.runCold(SMALL_CASE), bare::run);
  }

  private void runCold() throws IOException, InterruptedException {
    Path cache = rig.newFolder();
    coldRuns.add(new ColdRun(cache, seconds(cache, cases)));
  }

  private double seconds(Path cache, List<String> arguments)
      throws IOException, InterruptedException {
    return Ratio.seconds(() -> rig.awaitPass(rig.start(cache, arguments)));
  }
}
