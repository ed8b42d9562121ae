package dev.gpudiff.ci.speed;

import dev.gpudiff.cases.CaseSelection;
import dev.gpudiff.cases.CaseSource;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.results.DeviceInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The benchmarks that time the command, from its start to its exit. */
final class WholeRuns {
  static final List<Side> DEFAULT_SIDES =
      List.of(BuiltinSide.parse("builtin:none"), BuiltinSide.parse("builtin"));
  private static final String SMALL_CASE = "faults/product-u16";
  private static final String RARE_RULE = "known-bits/joined-masks";

  private WholeRuns() {}

  /** A build's first two runs make the launcher's archive of classes, which is not to be timed. */
  static void settle(Rig rig) throws IOException, InterruptedException {
    rig.runCold(List.of(SMALL_CASE));
    rig.runCold(List.of(SMALL_CASE));
  }

  /**
   * Returns a cold run over the bare loop, and a second run over that cold one. A GPU leaves all
   * the cores to the harness, and so has the harder target.
   */
  static List<Ratio> overBareLoop(Rig rig, List<String> cases)
      throws IOException, InterruptedException {
    boolean isGpu;
    try (DeviceSet set = rig.openDevice()) {
      isGpu = set.devices().get(0).info().kind() == DeviceInfo.Kind.REAL;
    }
    List<CaseSource> sources = CaseSelection.select(cases);
    BareLoop bare = BareLoop.of(rig, sources, DEFAULT_SIDES);
    List<Path> caches = new ArrayList<>();
    Ratio cold =
        Ratio.interleaved(
            "run of "
                + sources.size()
                + " cases over the bare loop of "
                + bare.modules()
                + " modules",
            isGpu ? 0.3 : 0.9,
            rig.rounds(),
            () -> {
              caches.add(rig.newFolder());
              rig.awaitPass(rig.start(caches.get(caches.size() - 1), cases));
            },
            bare::run);
    List<Ratio.Round> again = new ArrayList<>();
    for (Path cache : caches) {
      double first = cold.rounds().get(again.size()).work();
      again.add(new Ratio.Round(secondsAgain(rig, cache, cases), first));
    }
    return List.of(cold, overColdRun(again));
  }

  /** Returns the second of those alone, which spares the bare loop. */
  static Ratio secondRun(Rig rig, List<String> cases) throws IOException, InterruptedException {
    List<Ratio.Round> rounds = new ArrayList<>();
    while (rounds.size() < rig.rounds()) {
      Path cache = rig.newFolder();
      double cold = Ratio.seconds(() -> rig.awaitPass(rig.start(cache, cases)));
      rounds.add(new Ratio.Round(secondsAgain(rig, cache, cases), cold));
    }
    return overColdRun(rounds);
  }

  private static double secondsAgain(Rig rig, Path cache, List<String> cases)
      throws IOException, InterruptedException {
    List<String> switched =
        Stream.concat(cases.stream(), Stream.of("--head", "builtin:-" + RARE_RULE)).toList();
    return Ratio.seconds(() -> rig.awaitPass(rig.start(cache, switched)));
  }

  private static Ratio overColdRun(List<Ratio.Round> rounds) {
    return new Ratio("second run, without " + RARE_RULE + ", over the cold run", 0.1, rounds);
  }

  static Ratio oneCase(Rig rig) throws IOException, InterruptedException {
    List<String> one = List.of(SMALL_CASE);
    BareLoop bare = BareLoop.of(rig, CaseSelection.select(one), DEFAULT_SIDES.subList(1, 2));
    return Ratio.interleaved(
        "one case over a bare JVM", 3, rig.rounds(), () -> rig.runCold(one), bare::run);
  }
}
