package dev.gpudiff.harness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.ScriptedDevice.Dispatch;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** From outputs to verdicts, on a device that misbehaves to order. */
public class BenchTest {
  private static final int DETERMINED = 0;
  private static final int UNINITIALISED = 4;
  private static final int APPROXIMATE = 8;
  private static final String YAML =
      """
      workgroup: [1, 1, 1]
      scratch: 16
      memory: {out: {size: 16}}
      user-data: [{address: out}]
      code: |
        v_mov_b32 v1, 7
        global_store_dword v0, v1, s[0:1]
        global_store_dword v0, v9, s[0:1] offset:4
        v_rcp_f32 v2, 3.0
        global_store_dword v0, v2, s[0:1] offset:8
        s_endpgm
      """;
  private static final Case SUBJECT = CaseFiles.parse("subject", YAML);
  private static final Consumer<Dispatch> RIGHT = run -> {};

  private static Consumer<Dispatch> off(int offset, int amount) {
    return run -> run.add("out", offset, amount);
  }

  private static Consumer<Dispatch> status(int bits) {
    return run -> run.status |= bits;
  }

  private static CaseResult conduct(
      ScriptedDevice device,
      Oracle oracle,
      Consumer<Dispatch> base,
      Consumer<Dispatch> head,
      int repeat) {
    Sides sides = new Sides(device.side(base), device.side(head));
    try (Builder builder = new Builder(Duration.ofSeconds(30))) {
      return new Bench(device, builder, Survey.NONE, repeat).judge(oracle, sides).result();
    }
  }

  private static CaseResult conduct(
      Case subject, ReferenceResult reference, Consumer<Dispatch> base, Consumer<Dispatch> head) {
    return conduct(
        new ScriptedDevice(subject, DeviceInfo.Kind.SOFTWARE),
        new Oracle(subject, reference),
        base,
        head,
        1);
  }

  private static CaseResult conduct(String yaml, Consumer<Dispatch> base, Consumer<Dispatch> head) {
    Case subject = CaseFiles.parse("subject", yaml);
    return conduct(subject, Reference.run(subject), base, head);
  }

  @DataProvider
  Object[][] scripts() {
    Consumer<Dispatch> racy = run -> run.add("out", UNINITIALISED, run.round);
    Consumer<Dispatch> wobbles = run -> run.add("out", APPROXIMATE, 1 - run.round % 2);
    Consumer<Dispatch> wobblesOnce = run -> run.add("out", APPROXIMATE, run.round == 2 ? 1 : 0);
    Consumer<Dispatch> wobblesLate = run -> run.add("out", APPROXIMATE, run.round == 99 ? 1 : 0);
    Consumer<Dispatch> wrongOnce = run -> run.add("out", DETERMINED, run.round == 1 ? 1 : 0);
    Consumer<Dispatch> spoilsScratch =
        run ->
            run.add(
                run.subject.memory().regions().stream()
                    .filter(region -> region.kind() == Region.Kind.SCRATCH)
                    .findAny()
                    .orElseThrow()
                    .name(),
                0,
                1);
    return new Object[][] {
      {"a determined byte", RIGHT, off(DETERMINED, 1), Verdict.REGRESSION},
      {"only sometimes", RIGHT, wrongOnce, Verdict.REGRESSION},
      {"a guard byte", RIGHT, off(16, 1), Verdict.REGRESSION},
      {"a fault bit", RIGHT, status(Layout.Status.STORE_FAULT), Verdict.REGRESSION},
      {"out of bound", RIGHT, off(APPROXIMATE, 50), Verdict.REGRESSION},
      {"an untranslated jump", RIGHT, status(Layout.Status.WILD_JUMP), Verdict.REGRESSION},
      {"another byte", off(DETERMINED, 1), off(12, 1), Verdict.REGRESSION},
      {"the same byte", off(DETERMINED, 1), off(DETERMINED, 2), Verdict.CHANGED},
      {"the same value", off(DETERMINED, 1), off(DETERMINED, 1), Verdict.ALREADY_FAILING},
      {"a race of head's own", RIGHT, wobbles, Verdict.REGRESSION},
      {"a race that base has rarely", wobblesLate, wobblesOnce.andThen(racy), Verdict.UNSTABLE},
      {"base alone", off(DETERMINED, 1), RIGHT, Verdict.FIXED},
      {
        "a cut loop",
        RIGHT,
        status(Layout.Status.LOOP_CUT).andThen(off(DETERMINED, 1)),
        Verdict.REGRESSION
      },
      {
        "a cut loop, right by luck",
        status(Layout.Status.LOOP_CUT),
        status(Layout.Status.LOOP_CUT),
        Verdict.UNSUPPORTED
      },
      {"an open byte that varies", RIGHT, racy, Verdict.UNSTABLE},
      {"one varies, one does not", RIGHT, racy.andThen(off(APPROXIMATE, 1)), Verdict.CHANGED},
      {"an open byte", RIGHT, off(UNINITIALISED, 1), Verdict.CHANGED},
      {"within bound, unlike base", RIGHT, off(APPROXIMATE, 1), Verdict.CHANGED},
      {"within bound, like base", off(APPROXIMATE, 1), off(APPROXIMATE, 1), Verdict.SAME},
      {"open, like base", off(UNINITIALISED, 9), off(UNINITIALISED, 9), Verdict.SAME},
      {"scratch", RIGHT, spoilsScratch, Verdict.SAME},
    };
  }

  @Test(dataProvider = "scripts")
  public void judges(
      String what, Consumer<Dispatch> base, Consumer<Dispatch> head, Verdict verdict) {
    CaseResult result = conduct(YAML, base, head);
    assertThat(result.verdict()).as(what + ": " + result.reason()).isEqualTo(verdict);
  }

  @Test
  public void aFailureIsRunAgainAndNamesItsStore() {
    CaseResult result = conduct(YAML, RIGHT, off(DETERMINED, 1));
    assertThat(result.head().runs()).isEqualTo(2);
    assertThat(result.reference().openBytes()).isEqualTo(8);
    Mismatch.Store store =
        new Mismatch.Store(
            new Mismatch.Line(4, "global_store_dword v0, v1, s[0:1]"),
            new Mismatch.Line(0, "v_mov_b32_e32 v1, 7"),
            List.of(0, 0, 0),
            0,
            0,
            "the plain opcodes: from the ISA's text");
    assertThat(result.mismatches())
        .containsExactly(
            new Mismatch(
                Mismatch.Source.REFERENCE, "out", 0, false, "0x00000007", "0x00000008", "", store));
  }

  @Test
  public void aRegressionShowsWhatBaseHasRight() {
    CaseResult result = conduct(YAML, off(DETERMINED, 1), off(DETERMINED, 1).andThen(off(12, 1)));
    assertThat(result.mismatches()).extracting(Mismatch::offset).containsExactly(12L);
  }

  @Test
  public void aPrivateCaseShowsOnlyTheStore() {
    assertThat(conduct(YAML + "private: true", RIGHT, off(DETERMINED, 1)).toString())
        .contains("global_store_dword")
        .doesNotContain("v_mov_b32");
  }

  @Test
  public void expectJudgesTheReferenceAndOpenBytes() {
    assertThat(conduct(YAML + "expect: {out: {u32: [8]}}", RIGHT, RIGHT).verdict())
        .isEqualTo(Verdict.BAD_CASE);
    assertThat(
            conduct(YAML + "expect: {out: {u32: [7, 0]}}", RIGHT, off(UNINITIALISED, 1)).verdict())
        .isEqualTo(Verdict.REGRESSION);
  }

  @Test
  public void aShaderThatWritesNothingIsInconclusive() {
    assertThat(conduct("code: s_endpgm", RIGHT, RIGHT).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
  }

  @Test
  public void withNoReferenceTheSidesJudgeEachOther() {
    ReferenceResult none = new ReferenceResult.Unsupported("image_sample");
    assertThat(conduct(SUBJECT, none, RIGHT, off(DETERMINED, 0)).verdict()).isEqualTo(Verdict.SAME);
    assertThat(conduct(SUBJECT, none, RIGHT, off(DETERMINED, 1)).verdict())
        .isEqualTo(Verdict.CHANGED);
  }

  @Test
  public void anEndlessCaseNeverPassesAndNeverReachesHardware() {
    ReferenceResult endless = new ReferenceResult.Endless(1000);
    Consumer<Dispatch> cut = status(Layout.Status.LOOP_CUT);
    assertThat(conduct(SUBJECT, endless, cut, cut).standing()).isEqualTo(Standing.FAILED);
    assertThat(conduct(SUBJECT, endless, RIGHT, RIGHT).standing()).isEqualTo(Standing.SKIPPED);
    ScriptedDevice gpu = new ScriptedDevice(SUBJECT, DeviceInfo.Kind.REAL);
    assertThat(conduct(gpu, new Oracle(SUBJECT, endless), RIGHT, RIGHT, 1).standing())
        .isEqualTo(Standing.FAILED);
    assertThat(gpu.dispatches()).isZero();
  }

  @Test
  public void aCaseThatMayNotEndAndDoesNotIsInconclusiveAndNotDispatched() {
    Case subject = CaseFiles.parse("subject", YAML + "may-not-end: true");
    for (DeviceInfo.Kind kind : List.of(DeviceInfo.Kind.SOFTWARE, DeviceInfo.Kind.REAL)) {
      ScriptedDevice device = new ScriptedDevice(subject, kind);
      Oracle oracle = new Oracle(subject, new ReferenceResult.Endless(1000));
      assertThat(conduct(device, oracle, RIGHT, RIGHT, 1).verdict())
          .isEqualTo(Verdict.INCONCLUSIVE);
      assertThat(device.dispatches()).isZero();
    }
  }

  @Test
  public void identicalModulesShareTheirDispatches() {
    Oracle oracle = new Oracle(SUBJECT, Reference.run(SUBJECT));
    for (int repeat : new int[] {2, 3}) {
      ScriptedDevice device = new ScriptedDevice(SUBJECT, DeviceInfo.Kind.SOFTWARE);
      assertThat(conduct(device, oracle, RIGHT, RIGHT, repeat).modulesDiffer()).isFalse();
      assertThat(device.dispatches()).isEqualTo(repeat);
    }
  }
}
