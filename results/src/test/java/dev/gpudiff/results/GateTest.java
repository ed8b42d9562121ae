package dev.gpudiff.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.merge.Commits;
import dev.gpudiff.results.merge.Merge;
import dev.gpudiff.results.merge.MergeException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/**
 * Holds the gate to the rules of what green means, over every small run, demand and comment. The
 * rules are stated here in terms of what happened, and read none of the results.
 */
public class GateTest {
  private static final Commits CURRENT = new Commits(SampleRun.BASE, SampleRun.HEAD);

  /** What can become of a case. */
  enum Fate {
    AGREED(Verdict.SAME, true),
    REGRESSED(Verdict.REGRESSION, true),
    WRONG_ALIKE(Verdict.ALREADY_FAILING, true),
    CRASHED_ALIKE(Verdict.ALREADY_FAILING, false),
    WROTE_NOTHING(Verdict.INCONCLUSIVE, false),
    REFUSED(Verdict.UNSUPPORTED, false);

    final Verdict verdict;
    final boolean comparesBytes;

    Fate(Verdict verdict, boolean comparesBytes) {
      this.verdict = verdict;
      this.comparesBytes = comparesBytes;
    }

    SampleRun of(SampleRun run, String name) {
      return this == CRASHED_ALIKE ? run.crashing(name) : run.verdict(name, verdict);
    }
  }

  /** Two cases on one device. */
  record Device(DeviceInfo info, Fate a, Fate b) {
    boolean compared() {
      return a.comparesBytes || b.comparesBytes;
    }

    boolean dispatched() {
      return a != Fate.REFUSED || b != Fate.REFUSED;
    }

    SampleRun run(boolean differ) {
      return b.of(a.of(SampleRun.of("a", "b").on(info).modulesDiffer(differ), "a"), "b");
    }
  }

  /** A run on lavapipe and RADV. */
  record World(Device lavapipe, Device radv, boolean differ, boolean problem) {
    RunResults results(int shard, int shards) {
      SampleRun frame = SampleRun.of("a", "b").on(lavapipe.info, radv.info).shard(shard, shards);
      return (problem ? frame.problem("", "a driver would not start") : frame)
          .build()
          .withResults(
              Stream.of(lavapipe, radv)
                  .flatMap(
                      device -> device.run(differ).shard(shard, shards).build().results().stream())
                  .toList());
    }

    boolean fails(Gate gate) {
      List<Fate> fates = List.of(lavapipe.a, lavapipe.b, radv.a, radv.b);
      return fates.contains(Fate.REGRESSED)
          || gate.strict() && fates.stream().anyMatch(fate -> fate != Fate.AGREED)
          || gate.modules() == (differ ? Gate.Modules.IDENTICAL : Gate.Modules.SOME_DIFFER);
    }

    boolean lacksEvidence(Gate gate) {
      return problem
          || !lavapipe.compared() && !radv.compared()
          || Stream.of(lavapipe, radv).anyMatch(device -> device.dispatched() && !device.compared())
          || gate.requiredDrivers().contains("radv") && !radv.compared()
          || gate.requiredDrivers().contains("nvidia");
    }

    int exitCode(Gate gate) {
      return fails(gate) ? 1 : lacksEvidence(gate) ? 3 : 0;
    }
  }

  private static List<World> worlds(Fate... onLavapipe) {
    List<World> worlds = new ArrayList<>();
    for (Fate first : onLavapipe) {
      for (Fate a : Fate.values()) {
        for (Fate b : Fate.values()) {
          Device lavapipe = new Device(SampleRun.LAVAPIPE, first, first);
          Device radv = new Device(SampleRun.RADV, a, b);
          worlds.add(new World(lavapipe, radv, true, false));
          worlds.add(new World(lavapipe, radv, false, false));
          worlds.add(new World(lavapipe, radv, true, true));
        }
      }
    }
    return worlds;
  }

  private static List<Gate> gates() {
    List<Gate> gates = new ArrayList<>();
    for (Gate.Modules modules : Gate.Modules.values()) {
      for (List<String> drivers : List.of(List.<String>of(), List.of("radv"), List.of("nvidia"))) {
        gates.add(new Gate(false, modules, drivers));
        gates.add(new Gate(true, modules, drivers));
      }
    }
    return gates;
  }

  @Test
  public void aRunPassesOnlyOnEvidence() {
    for (World world : worlds(Fate.values())) {
      RunResults run = world.results(1, 1);
      for (Gate gate : gates()) {
        Gate.Decision decision = gate.decide(run);
        assertThat(List.of(decision.exitCode(), decision.couldNotTest()))
            .as("%s under %s", world, gate)
            .isEqualTo(List.of(world.exitCode(gate), world.lacksEvidence(gate)));
        assertThat(run.tally().failed() > 0 || !decision.reasons().isEmpty())
            .isEqualTo(decision.exitCode() != 0);
      }
    }
  }

  @Test
  public void shardsAreJudgedAsTheWholeRunWhetherTheyOrTheMergeHadTheDemands()
      throws MergeException {
    for (World world : worlds(Fate.AGREED, Fate.REFUSED)) {
      List<RunResults> shards = List.of(world.results(1, 2), world.results(2, 2));
      RunResults plain = merge(shards).join(CURRENT);
      for (Gate gate : gates()) {
        RunResults demanding =
            merge(shards.stream().map(shard -> Conclusion.of(shard, gate).run()).toList())
                .join(CURRENT);
        assertThat(
                List.of(gate.decide(plain).exitCode(), Gate.LENIENT.decide(demanding).exitCode()))
            .as("%s under %s", world, gate)
            .containsOnly(world.exitCode(gate));
      }
    }
  }

  private static Merge merge(List<RunResults> files) throws MergeException {
    Merge merge = new Merge();
    for (RunResults file : files) {
      merge.add(file);
    }
    return merge;
  }

  private static SampleRun pasted(DeviceInfo device) {
    return SampleRun.of("a", "b").on(device).modulesDiffer(false);
  }

  /** A comment, and whether it tells of a failure, a skip, and a module that differs. */
  @DataProvider
  Object[][] comments() {
    DeviceInfo nvidia = SampleRun.NVIDIA;
    String failing = pasted(nvidia).verdict("a", Verdict.REGRESSION).comment();
    SideInfo other = SampleRun.side("builtin", "c".repeat(40));
    return new Object[][] {
      {pasted(nvidia).comment(), false, false, false},
      {pasted(SampleRun.RADV).comment(), false, false, false},
      {pasted(nvidia).modulesDiffer(true).comment(), false, false, true},
      {pasted(nvidia).shard(1, 2).problem("radv", "lost").comment(), false, false, false},
      {pasted(nvidia).on().problem("", "no device").comment(), false, false, false},
      {pasted(nvidia).crashing("a").crashing("b").comment(), false, true, false},
      {failing, true, false, false},
      {failing.substring(0, failing.length() - 99), false, false, false},
      {failing.replaceAll("(?m)^", "> "), false, false, false},
      {pasted(nvidia).head(other).verdict("a", Verdict.REGRESSION).comment(), false, false, false},
      {"What does\n<!-- gpudiff-report -->\nmean?", false, false, false},
    };
  }

  @Test(dataProvider = "comments")
  public void aCommentCanDoNothingButFail(
      String comment, boolean fails, boolean skips, boolean differs) throws MergeException {
    List<List<RunResults>> inputs = new ArrayList<>(List.of(List.of()));
    worlds(Fate.AGREED, Fate.REFUSED).stream()
        .filter(world -> world.radv.a == world.radv.b)
        .forEach(world -> inputs.add(List.of(world.results(1, 1))));
    for (List<RunResults> files : inputs) {
      Merge merge = merge(files);
      RunResults without = merge.join(CURRENT);
      merge.addPasted(comment, new Comment("stranger", "#1"));
      RunResults with = merge.join(CURRENT);
      merge.dismiss("1");
      RunResults dismissed = merge.join(CURRENT);
      for (Gate gate : gates()) {
        int before = gate.decide(without).exitCode();
        boolean failsIt =
            fails || skips && gate.strict() || differs && gate.modules() == Gate.Modules.IDENTICAL;
        assertThat(gate.decide(with).exitCode()).as("%s", gate).isEqualTo(failsIt ? 1 : before);
        assertThat(gate.decide(dismissed).exitCode()).as("%s", gate).isEqualTo(before);
      }
    }
  }

  @Test
  public void onlyARealOrSoftwareDeviceMeetsARequirement() {
    for (DeviceInfo.Kind kind : List.of(DeviceInfo.Kind.EMULATED, DeviceInfo.Kind.SIMULATED)) {
      RunResults run = SampleRun.of("a").on(Samples.device(kind)).build();
      assertThat(new Gate(false, Gate.Modules.ANY, List.of("radv")).decide(run).exitCode())
          .isEqualTo(3);
    }
  }

  @DataProvider
  Object[][] headAlone() {
    return new Object[][] {
      {Verdict.SAME, false, 0},
      {Verdict.REGRESSION, false, 1},
      {Verdict.BAD_CASE, false, 2},
      {Verdict.UNSTABLE, false, 3},
      {Verdict.UNSTABLE, true, 3},
    };
  }

  @Test(dataProvider = "headAlone")
  public void forGitBisectOnlyAWrongHeadFails(Verdict verdict, boolean strict, int exitCode) {
    RunResults run =
        SampleRun.of("a").base(new SideInfo(SideInfo.NO_SIDE, false)).verdict("a", verdict).build();
    assertThat(new Gate(strict, Gate.Modules.ANY, List.of()).decide(run).exitCode())
        .isEqualTo(exitCode);
  }
}
