package dev.gpudiff.harness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.ScriptedDevice.Dispatch;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Today's run against an earlier one, on a device whose driver has changed to order. */
public class EarlierRunTest {
  private static final String YAML =
      """
      workgroup: [1, 1, 1]
      memory: {out: {size: 12}}
      user-data: [{address: out}]
      code: |
        v_mov_b32 v1, 7
        global_store_dword v0, v1, s[0:1]
        v_rcp_f32 v2, 3.0
        global_store_dword v0, v2, s[0:1] offset:4
        s_endpgm
      """;
  private static final String UNINITIALISED = YAML.replace("v0, v2", "v0, v9");
  private static final Consumer<Dispatch> RIGHT = run -> {};

  private static Consumer<Dispatch> off(int offset, int amount) {
    return run -> run.add("out", offset, amount);
  }

  private static RunResults run(String yaml, Consumer<Dispatch> script, Base base) {
    CaseSource source = new CaseSource.Text("subject", yaml);
    ScriptedDevice device = new ScriptedDevice(source.load(), DeviceInfo.Kind.SOFTWARE);
    return new Engine(Setup.of(new DeviceSet(List.of(device), List.of(), DeviceOptions.DEFAULTS)))
        .run(Workload.of(List.of(source)), new Sides(base, device.side(script)));
  }

  private static RunResults on(RunResults run, String driver, List<ProbeResult> probes) {
    DeviceInfo device =
        new DeviceInfo("scripted", "", DeviceInfo.Kind.SOFTWARE, driver, "old", "", "", 0, 0, "");
    return new RunResults(
        run.format(),
        run.base(),
        run.head(),
        run.selection(),
        run.settings(),
        List.of(device),
        probes,
        run.problems(),
        run.results(),
        run.timings());
  }

  private static Base earlier(String yaml, Consumer<Dispatch> script) {
    return new EarlierRun("results:old", on(run(yaml, script, Base.NONE), "", List.of()), true);
  }

  @DataProvider
  Object[][] moves() {
    Consumer<Dispatch> cutShort = run -> run.status |= Layout.Status.LOOP_CUT;
    Consumer<Dispatch> varying = run -> run.add("out", 4, run.round % 2);
    Consumer<Dispatch> wrongLater = off(4, 1).andThen(run -> run.add("out", 0, run.round / 3));
    return new Object[][] {
      {YAML, RIGHT, RIGHT, Verdict.SAME, Standing.PASSED},
      {YAML, RIGHT, off(0, 1), Verdict.REGRESSION, Standing.FAILED},
      {YAML, RIGHT, cutShort, Verdict.REGRESSION, Standing.FAILED},
      {YAML, RIGHT, wrongLater, Verdict.REGRESSION, Standing.FAILED},
      {YAML, off(0, 1), RIGHT, Verdict.FIXED, Standing.PASSED},
      {YAML, cutShort, RIGHT, Verdict.FIXED, Standing.PASSED},
      {YAML, cutShort, cutShort, Verdict.UNSUPPORTED, Standing.SKIPPED},
      {YAML, off(0, 1), off(0, 1), Verdict.ALREADY_FAILING, Standing.SKIPPED},
      {YAML, off(0, 1), off(0, 0x101), Verdict.CHANGED, Standing.FAILED},
      {YAML, off(0, 1), off(8, 1), Verdict.REGRESSION, Standing.FAILED},
      {YAML, RIGHT, off(4, 1), Verdict.CHANGED, Standing.FAILED},
      {YAML, RIGHT, varying, Verdict.REGRESSION, Standing.FAILED},
      {UNINITIALISED, RIGHT, off(4, 1), Verdict.CHANGED, Standing.FAILED},
      {UNINITIALISED, RIGHT, varying, Verdict.UNSTABLE, Standing.SKIPPED},
      {YAML, varying, varying, Verdict.SAME, Standing.PASSED},
    };
  }

  @Test(dataProvider = "moves")
  public void judgesWhatMoved(
      String yaml,
      Consumer<Dispatch> then,
      Consumer<Dispatch> now,
      Verdict verdict,
      Standing standing) {
    RunResults run = run(yaml, now, earlier(yaml, then));
    assertThat(run.results())
        .singleElement()
        .returns(verdict, CaseResult::verdict)
        .returns(standing, CaseResult::standing);
    assertThat(run.problems()).isEmpty();

    Case subject = CaseFiles.parse("subject", yaml);
    ScriptedDevice device = new ScriptedDevice(subject, DeviceInfo.Kind.SOFTWARE);
    try (Builder builder = new Builder(Duration.ofSeconds(30))) {
      Sides live = new Sides(device.side(then), device.side(now));
      assertThat(
              new Bench(device, builder, Survey.NONE, 1)
                  .judge(Oracle.of(subject), live)
                  .result()
                  .verdict())
          .as("with a live base")
          .isEqualTo(verdict);
    }
  }

  @Test
  public void listsTheCasesThatMoved() {
    RunResults run = run(YAML, off(0, 1), earlier(YAML, RIGHT));
    assertThat(run.base().name()).isEqualTo("results:old");
    assertThat(run.notes()).contains("Moved with the same module: subject (regression).");
    assertThat(run.results().get(0).reason())
        .contains("the module is the same, and the driver is not");
  }

  @Test
  public void listsAProbeThatMovedUnlessItIsAnotherProbe() {
    RunResults run = run(YAML, RIGHT, Base.NONE);
    RunResults then = on(run, "", List.of(probe("a", "1", "0x2"), probe("b", "1", "0x2")));
    RunResults now = on(run, "", List.of(probe("a", "1", "0x0"), probe("b", "2", "0x0")));
    assertThat(new EarlierRun("results:old", then, true).annotate(now).notes())
        .filteredOn(note -> note.startsWith("The probe"))
        .containsExactly("The probe of a moved from 0x2 to 0x0.");
  }

  private static ProbeResult probe(String quirk, String identity, String output) {
    return new ProbeResult(
        quirk,
        "scripted",
        ProbeResult.Status.OTHER,
        new ProbeResult.Reading(identity, ProbeResult.Ending.COMPLETED, List.of(output), ""));
  }

  @Test
  public void aChangedCaseIsNotBlamedOnTheDriver() {
    String changed = YAML.replace("v1, 7", "v1, 8");
    RunResults right = run(changed, RIGHT, earlier(YAML, RIGHT));
    assertThat(right.results().get(0).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(right.problems()).singleElement().asString().contains("has none of these cases");

    CaseResult wrong = run(changed, off(0, 1), earlier(YAML, RIGHT)).results().get(0);
    assertThat(wrong.verdict()).isEqualTo(Verdict.REGRESSION);
    assertThat(wrong.standing()).isEqualTo(Standing.FAILED);
  }

  @Test
  public void aGpuThatHasGoneKeepsTheRunFromPassing() {
    RunResults then = on(run(YAML, RIGHT, Base.NONE), "another", List.of());
    RunResults run = run(YAML, RIGHT, new EarlierRun("results:old", then, true));
    assertThat(run.results().get(0).reason()).contains("on another GPU");
    assertThat(run.problems()).first().asString().contains("which is not here");
  }
}
