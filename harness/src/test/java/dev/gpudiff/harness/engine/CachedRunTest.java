package dev.gpudiff.harness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.Store;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.engine.ScriptedDevice.Dispatch;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What a run may and may not take from the cache. */
public class CachedRunTest {
  private static final String YAML =
      """
      workgroup: [1, 1, 1]
      memory: {out: {size: 8}}
      user-data: [{address: out}]
      code: |
        v_mov_b32 v1, 7
        global_store_dword v0, v1, s[0:1]
        global_store_dword v0, v9, s[0:1] offset:4
        s_endpgm
      """;
  private static final Consumer<Dispatch> RIGHT = run -> {};
  private static final Consumer<Dispatch> ALSO_RIGHT = run -> run.add("out", 0, 0);
  private static final Consumer<Dispatch> WRONG = run -> run.add("out", 0, 1);

  private Cache cache;

  @BeforeMethod
  void makeCache() throws IOException {
    cache =
        Cache.in(
            new Store(Files.createTempDirectory(Path.of("target"), "cache"), Store.DEFAULT_BYTES));
  }

  /** Base has the same job in every call, and so has head, whatever their scripts. */
  private CaseResult conduct(
      String yaml, Consumer<Dispatch> base, Consumer<Dispatch> head, int repeat) {
    Case subject = CaseFiles.parse("subject", yaml);
    ScriptedDevice device = new ScriptedDevice(subject, DeviceInfo.Kind.SOFTWARE);
    Sides sides = new Sides(device.side(base), device.side(head));
    try (Builder builder = new Builder(Duration.ofSeconds(30))) {
      Oracle oracle = Oracle.of(subject);
      CaseResult result =
          new Bench(device, builder, Survey.NONE, repeat)
              .judge(oracle, sides, sides.build(builder, oracle.subject(), device.profile()), cache)
              .result();
      assertThat(result.base().runs() + result.head().runs()).isEqualTo(device.dispatches());
      return result;
    }
  }

  @Test
  public void aRightOutputIsServed() {
    CaseResult first = conduct(YAML, RIGHT, ALSO_RIGHT, 1);
    CaseResult second = conduct(YAML, RIGHT, ALSO_RIGHT, 1);
    assertThat(first.head().outputCached()).isFalse();
    assertThat(second.head().outputCached()).isTrue();
    assertThat(second.head().runs()).isZero();
    assertThat(second.head().outputSha256()).isEqualTo(first.head().outputSha256());
    assertThat(second.verdict()).isEqualTo(Verdict.SAME);
  }

  @DataProvider
  Object[][] failures() {
    Consumer<Dispatch> changed = run -> run.add("out", 4, 1);
    return new Object[][] {{WRONG, Verdict.REGRESSION, 2}, {changed, Verdict.CHANGED, 12}};
  }

  @Test(dataProvider = "failures")
  public void aFailureAlwaysRestsOnRealDispatches(
      Consumer<Dispatch> head, Verdict verdict, int runs) {
    conduct(YAML, RIGHT, head, 1);
    CaseResult again = conduct(YAML, RIGHT, head, 1);
    assertThat(again.verdict()).isEqualTo(verdict);
    assertThat(List.of(again.base(), again.head()))
        .allMatch(side -> side.runs() == runs && !side.outputCached());
  }

  @Test
  public void aLuckyRunDoesNotOutliveAWrongOne() {
    conduct(YAML, RIGHT, run -> run.add("out", 0, run.round - 1), 2);
    assertThat(conduct(YAML, RIGHT, WRONG, 1).verdict()).isEqualTo(Verdict.REGRESSION);
  }

  @Test
  public void aCutLoopIsNotStored() {
    Consumer<Dispatch> cut = run -> run.status |= Layout.Status.LOOP_CUT;
    conduct(YAML, RIGHT, cut, 1);
    assertThat(conduct(YAML, RIGHT, cut, 1).head().state()).isEqualTo(SideResult.State.CUT_SHORT);
  }

  @Test
  public void anOutputThatIsNowWrongIsNotServed() {
    Consumer<Dispatch> nine = run -> run.add("out", 4, 9);
    conduct(YAML, nine, nine.andThen(RIGHT), 1);
    CaseResult stricter = conduct(YAML + "expect: {out: {u32: [7, 0]}}", RIGHT, ALSO_RIGHT, 1);
    assertThat(stricter.verdict()).isEqualTo(Verdict.SAME);
    assertThat(stricter.head().runs()).isOne();
  }

  @Test
  public void otherMemoryIsAMiss() {
    conduct(YAML, RIGHT, ALSO_RIGHT, 1);
    assertThat(
            conduct(YAML.replace("size: 8", "size: 8, fill: 1"), RIGHT, ALSO_RIGHT, 1)
                .head()
                .runs())
        .isOne();
  }

  @Test
  public void aModuleIsServedOnlyForItsSwitchesProfileAndCase() {
    Case subject = CaseFiles.parse("subject", YAML);
    RecompilerSide side = BuiltinSide.parse("builtin");
    DeviceProfile profile = StandardProfiles.ALL.get(3);
    try (Builder builder = new Builder(Duration.ofSeconds(30), cache)) {
      List<Build> builds =
          List.of(
              builder.build(side, subject, profile),
              builder.build(side, subject, profile),
              builder.build(BuiltinSide.parse("builtin:-known-bits"), subject, profile),
              builder.build(side, subject, StandardProfiles.ALL.get(0)),
              builder.build(
                  side, CaseFiles.parse("subject", YAML.replace("v1, 7", "v1, 8")), profile));
      assertThat(builds)
          .map(build -> ((Build.Ready) build).info().cached())
          .containsExactly(false, true, false, false, false);
      assertThat(builds.get(1).isIdenticalTo(builds.get(0))).isTrue();
    }
  }
}
