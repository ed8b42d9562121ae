package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Conformance;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** A verdict for each part, declared limits and {@code conform}, on a recompiler with faults. */
public class PartsTest {
  private static final List<String> OPERATIONS =
      List.of(
          "v_not_b32 v3, v2",
          "v_bfrev_b32 v3, v2",
          "v_min_u32 v3, 7, v2",
          "v_ffbh_u32 v3, v2",
          "v_mul_f32 v3, 1.0, v2",
          "v_add_f32 v3, v2, v2");
  private static final String ANY_FLOAT =
      "greet:\"limits\": {\"anyNan\": true, \"anyDenormal\": true}";

  /** It keeps a denormal that MODE flushes, and leaves a NaN signalling. */
  private static final String FLOAT_FAULT = "v_mul_f32_e32 v3, 1.0,=>v_or_b32_e32 v3, 0,";

  private Path folder;
  private Path file;

  @BeforeMethod
  void writeCase() throws IOException {
    folder = Invocation.folder();
    StringBuilder text =
        new StringBuilder(
            """
            workgroup: [4, 1, 1]
            float-mode: {ieee: true}
            memory:
              in: {u32: [0x3f800000, 9, 0x7f800001, 0x40000001]}
              out: {size: 96, fill: 0xdeadbeef}
            user-data: [{buffer: in}, {buffer: out}]
            code: |
              v_lshlrev_b32 v1, 2, v0
              buffer_load_dword v2, v1, s[0:3], 0 offen
              s_waitcnt vmcnt(0)
            parts:
            """);
    for (int i = 0; i < OPERATIONS.size(); i++) {
      text.append(
          """
            %s:
              code: |
                %s
                buffer_store_dword v3, v1, s[4:7], 0 offen offset:%d
              writes: {out: {at: %d, size: 16}}
          """
              .formatted(OPERATIONS.get(i).split(" ")[0], OPERATIONS.get(i), 16 * i, 16 * i));
    }
    file = Files.writeString(folder.resolve("x.case.yaml"), text);
  }

  private Invocation run(Object base, Object head, Object... more) {
    List<Object> words =
        new ArrayList<>(
            List.of("run", file, "--device", "swiftshader", "--base", base, "--head", head));
    words.addAll(List.of("--out", folder.resolve("out")));
    words.addAll(List.of(more));
    return Invocation.of(words.toArray());
  }

  private CaseResult result() throws IOException {
    return ResultsJson.read(folder.resolve("out/results.json")).results().get(0);
  }

  private List<String> otherParts() throws IOException {
    return result().otherParts().stream()
        .map(part -> part.verdict() + " " + part.mnemonic())
        .toList();
  }

  @Test
  public void unchangedModulesAreNotDispatchedAgainAndChangedOnesAre() throws IOException {
    String wrong = Filter.side("refuse:v_bfrev", "v_min_u32=>v_max_u32");
    Path cache = folder.resolve("cache");
    run(wrong, wrong, "--cache", cache).exits(0);
    List<String> parts = otherParts();
    assertThat(result().head().runs()).isPositive();

    run(wrong, wrong, "--cache", cache).exits(0);
    assertThat(result().head().runs()).isZero();
    assertThat(otherParts()).contains("already-failing v_min_u32").isEqualTo(parts);

    String worse = Filter.side("refuse:v_bfrev", "v_min_u32=>v_and_b32");
    for (int again = 0; again < 2; again++) {
      run(wrong, worse, "--cache", cache).exits(1);
      assertThat(result().head().runs()).isPositive();
      assertThat(otherParts()).contains("changed v_min_u32");
    }
  }

  @DataProvider
  Object[][] obstacles() {
    return new Object[][] {
      {"refuse:v_bfrev", "unsupported"},
      {"refuse-at:v_bfrev", "unsupported"},
      {"crash:v_bfrev", "already-failing"}
    };
  }

  @Test(dataProvider = "obstacles")
  public void aPartThatNeitherSideRunsHidesNoOther(String rule, String verdict) throws IOException {
    String base = Filter.side(rule);
    String head = Filter.side(rule, "v_min_u32=>v_max_u32");
    assertThat(run(base, head).exits(1).out())
        .contains("v_min_u32: head has", "5 of their 6 parts");
    assertThat(otherParts()).containsExactly("regression v_min_u32", verdict + " v_bfrev_b32");

    run(base, base).exits(0);
    String stored = "results:" + Files.move(folder.resolve("out"), folder.resolve("earlier"));
    run(stored, head).exits(1);
    assertThat(otherParts()).containsExactly("regression v_min_u32", verdict + " v_bfrev_b32");
  }

  @Test
  public void aBaselineForOneLostPartDoesNotAcceptAnother() throws IOException {
    Path baseline = folder.resolve("baseline");
    assertThat(run("builtin", Filter.side("refuse-at:v_not")).exits(1).out())
        .contains("(cannot run)");
    run("builtin", Filter.side("refuse-at:v_not"), "--baseline", baseline, "--update-baseline")
        .exits(0);
    assertThat(baseline).content().contains("# parts: v_not_b32\n");
    run("builtin", Filter.side("refuse-at:v_not", "refuse-at:v_ffbh"), "--baseline", baseline)
        .exits(1);
    run("builtin", "builtin", "--baseline", baseline, "--update-baseline").exits(0);
    assertThat(baseline).content().doesNotContain("parts");
  }

  @Test
  public void partsThatAreOnlyRefusedTogetherRunApartAndSuchACrashStands() throws IOException {
    String tooLong = Filter.side("refuse-past:12", "v_ffbh_u32=>v_ffbl_b32");
    run("builtin", tooLong).exits(1);
    assertThat(otherParts()).containsExactly("regression v_ffbh_u32");
    run("builtin", Filter.side("crash-past:12")).exits(1);
    assertThat(result().head().state()).isEqualTo(State.CRASHED);
    assertThat(result().wasCompared()).isFalse();
  }

  @Test
  public void aPartThatNothingRunsIsNotHeldToItsExpectedValues() throws IOException {
    Files.writeString(
        file,
        Files.readString(file)
            .replace("v_min_u32 v3, 7, v2", "ds_gws_init v2 gds")
            .replace(
                "writes: {out: {at: 32, size: 16}}", "expect: {out: {at: 32, u32: [7, 7, 7, 7]}}"));
    run("builtin", "builtin").exits(0);
  }

  @Test
  public void modulesAreComparedWithoutTheRefusedParts() {
    Invocation.of(
            "run",
            file,
            "--expect-identical",
            "--base",
            Filter.side("refuse:v_not"),
            "--head",
            Filter.side("refuse:v_not", "v_min_u32=>v_max_u32"))
        .exits(1);
  }

  @Test
  public void reduceWorksOnThePartThatFails() {
    String out =
        Invocation.of(
                "reduce",
                file,
                "--device",
                "swiftshader",
                "--base",
                "builtin",
                "--head",
                Filter.side("refuse:v_not", "v_min_u32=>v_max_u32"),
                "--time-limit",
                0,
                "--out",
                folder)
            .exits(0)
            .out();
    assertThat(folder.resolve("x-reduced.case.yaml"))
        .as(out)
        .content()
        .contains("v_min_u32")
        .doesNotContain("v_not_b32");
  }

  @Test
  public void headsDeclarationHoldsOnlyIfBaseIsBuiltInOrMadeItToo() throws IOException {
    String declaring = Filter.side(FLOAT_FAULT, ANY_FLOAT);
    assertThat(run("builtin", declaring).exits(0).out()).contains("Declared limits excused 2 of");
    run(Filter.side(ANY_FLOAT), declaring).exits(0);
    run(Filter.side(), declaring).exits(1);
    run("builtin", Filter.side(FLOAT_FAULT, "greet:\"limits\": {\"anyNan\": true}")).exits(1);
    assertThat(result().mismatches()).extracting(Mismatch::actual).containsExactly("0x00000009");
    run("builtin", Filter.side("v_add_f32=>v_mul_f32", ANY_FLOAT)).exits(1);
  }

  @Test
  public void aDeclaredFloatModeCostsOnlyTheFloatParts() throws IOException {
    String head = Filter.side("greet:\"limits\": {\"floatModes\": [0]}");
    run("builtin", head).exits(0);
    assertThat(otherParts()).containsExactly("unsupported v_mul_f32", "unsupported v_add_f32");
    run(Filter.side(), head).exits(1);
    run("builtin", head, "--strict").exits(1);
  }

  @Test
  public void aSideThatNeedsWaveWideSubgroupsIsSentToRadv() {
    String head = Filter.side("greet:\"limits\": {\"subgroupAsWave\": true}");
    assertThat(Invocation.of("conform", file, "--head", head).exits(0).out())
        .contains("emulated:radv-32");
    run("builtin", head).exits(3);
  }

  @Test
  public void conformNamesEachInstructionsFaultWithItsSmallestInput() throws IOException {
    String head =
        Filter.side("refuse:v_bfrev", "crash:v_ffbh", "v_min_u32=>v_max_u32", FLOAT_FAULT);
    Invocation conform =
        Invocation.of("conform", file, "--head", head, "--device", "swiftshader", "--out", folder)
            .exits(1);
    Conformance table = ResultsJson.read(folder.resolve("conformance.json"), Conformance.class, 1);
    assertThat(table.that(Conformance.Status.WRONG))
        .extracting(
            "mnemonic", "example.fault", "example.inputs", "example.wanted", "example.actual")
        .containsExactly(
            tuple(
                "v_min_u32",
                Conformance.Fault.INTEGER,
                "src1 = 0x00000009",
                "0x00000007",
                "0x00000009"),
            tuple("v_ffbh_u32", Conformance.Fault.CRASH, "", "", ""),
            tuple(
                "v_mul_f32",
                Conformance.Fault.DENORMAL,
                "src1 = 0x00000009",
                "0x00000000",
                "0x00000009"));
    assertThat(table.that(Conformance.Status.MISSING))
        .extracting("mnemonic", "blockedCases")
        .containsExactly(tuple("v_bfrev_b32", 1));
    assertThat(table.that(Conformance.Status.RIGHT))
        .extracting("mnemonic")
        .containsExactly("v_add_f32", "v_not_b32");
    assertThat(conform.lastLine()).startsWith("2 right, 3 wrong, 1 missing, ");
    assertThat(folder.resolve("conformance.md"))
        .content()
        .contains("| `v_min_u32` | `integer` |")
        .doesNotContain(System.getProperty("java.home"));
    assertThat(folder.resolve("conformance.html")).content().contains("\"v_bfrev_b32\"");
  }
}
