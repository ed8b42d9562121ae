package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.judge.InputSets;
import dev.gpudiff.harness.side.pair.ModulePair;
import dev.gpudiff.harness.side.pair.ModulePairs;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.CodeCoverage;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Faults that the default inputs miss, and shaders on which those inputs are unsound. */
public class PairSearchTest {
  private static final String PRELUDE =
      """
      #extension GL_KHR_shader_subgroup_basic : require
      layout(local_size_x = 8) in;
      layout(constant_id = 0) const int MODE = 0;
      layout(push_constant) uniform Push { int width; float scale; } p;
      layout(binding = 0) readonly buffer In { float a[]; };
      layout(binding = 1) buffer Out { float b[]; };
      layout(binding = 2) buffer List { uint count; uint items[]; };
      layout(binding = 3, r32f) uniform image2D target;
      shared float s[16];
      struct Cell { vec3 v; mat2 m; bool flag; uint n[2]; };
      shared Cell cells[2][3];
      #define I int(gl_GlobalInvocationID.x)
      """;

  /** Each has the body of base's main, a piece of it, and what head has in its place. */
  private static final Map<String, List<String>> EDITS =
      Map.ofEntries(
          edit("boundary", "if (I % 8 >= p.width) return; b[I] = a[I];", ">=", ">"),
          edit("nan-guard", "b[I] = isnan(a[I]) ? 0.0 : a[I];", "isnan(a[I])", "false"),
          edit("abs", "b[I] = a[I] * abs(p.scale);", "abs", ""),
          edit("magic", "b[I] = p.width + 11 == 370369 ? 2.0 : 1.0;", "2.0", "3.0"),
          edit(
              "beside-a-lost-texel",
              "imageStore(target, ivec2(I, 0), vec4(1)); b[I] = p.width + 11 == 370369 ? 2.0 : 1.0;",
              "2.0 : 1.0;",
              "3.0 : 1.0; imageStore(target, ivec2(-1), vec4(1));"),
          edit("constant", "b[I] = a[I]; if (MODE == 7) b[I] *= 2.0;", "2.0", "4.0"),
          edit("groups", "b[I] = gl_NumWorkGroups.x == 3u ? 2.0 : 1.0;", "2.0", "4.0"),
          edit("dead", "b[I] = 1.0; if (I * 2 == 1) b[I] = 2.0;", "2.0", "3.0"),
          edit(
              "appended",
              "if (a[I] > 0.0) { uint at = atomicAdd(count, 1u); items[at] = I; }",
              "uint at",
              "uint at = 0u; at"),
          edit("strided", "b[I * (p.width & 1)] = a[I] + 1.0;", "a[I] + 1.0", "1.0 + a[I]"),
          edit("beside-a-race", "b[I * (p.width & 1)] = a[I] + 1.0;", "1.0", "2.0"),
          edit(
              "switch",
              "switch (MODE) { case 4242: b[I] = 2.0; break; default: b[I] = 1.0; }",
              "2.0",
              "4.0"),
          edit(
              "uninitialised",
              "float x = 1.0; if (a[I] > 0.0) x = 1.0; b[I] = x;",
              "float x = 1.0",
              "float x"),
          edit(
              "initialised",
              "float x; if (p.width > 0) x = a[I]; b[I] = x;",
              "float x",
              "float x = 0.0"),
          edit(
              "unwritten",
              "s[I % 8] = a[I]; barrier(); b[I] = s[gl_SubgroupSize < 32u ? 9 : 1] + 1.0;",
              "s[I % 8] = a[I];",
              "s[I % 8] = a[I]; barrier();"),
          edit(
              "cells",
              "Cell c = cells[1][I % 3]; b[I] = c.v.y + c.m[1].x + c.n[1];",
              "c.v.y + c.m[1].x + c.n[1]",
              "9.0"),
          edit(
              "uncleared",
              "s[I % 8] = 0.0; barrier(); b[I] = s[7 - I % 8];",
              "s[I % 8] = 0.0;",
              ""),
          edit("pinned", "b[I] = a[I] * abs(p.scale);", "abs", ""),
          edit("unsearched", "b[I] = a[I] * abs(p.scale);", "abs", ""));

  private Path folder = Path.of("");
  private Invocation invocation = new Invocation(0, "", "");
  private Map<String, CaseResult> results = Map.of();

  private static Map.Entry<String, List<String>> edit(String name, String... edit) {
    return Map.entry(name, List.of(edit));
  }

  @BeforeClass
  public void compileAndRun() throws IOException, InterruptedException {
    folder = Invocation.folder();
    for (Map.Entry<String, List<String>> each : EDITS.entrySet()) {
      List<String> edit = each.getValue();
      compile("base/" + each.getKey(), PRELUDE, edit.get(0));
      compile("head/" + each.getKey(), PRELUDE, edit.get(0).replace(edit.get(1), edit.get(2)));
    }
    for (String side : List.of("base", "head")) {
      compile(side + "/large", PRELUDE.replace("= 8", "= 1024"), "b[I] = a[I];");
    }
    Files.writeString(
        folder.resolve("base/pinned.inputs.yaml"), "push-constants: {members: {scale: 2}}");
    Files.writeString(folder.resolve("base/unsearched.inputs.yaml"), "search: false");
    invocation = run("out");
    results = read("out");
  }

  private void compile(String name, String prelude, String body)
      throws IOException, InterruptedException {
    Glsl.compile(prelude + "void main() { " + body + " }", "1.1", folder.resolve(name + ".spv"));
  }

  private Invocation run(String out, String... names) {
    Stream<Object> options =
        Stream.of(
            "run",
            "--base=spv:" + folder.resolve("base"),
            "--head=spv:" + folder.resolve("head"),
            "--device=lavapipe",
            "--out=" + folder.resolve(out));
    return Invocation.of(Stream.concat(options, Arrays.stream(names)).toArray());
  }

  private Map<String, CaseResult> read(String out) throws IOException {
    return ResultsJson.read(folder.resolve(out + "/results.json")).results().stream()
        .collect(Collectors.toMap(CaseResult::name, result -> result));
  }

  @DataProvider
  Object[][] verdicts() {
    return new Object[][] {
      {"boundary", Verdict.CHANGED},
      {"nan-guard", Verdict.CHANGED},
      {"abs", Verdict.CHANGED},
      {"magic", Verdict.CHANGED},
      {"beside-a-lost-texel", Verdict.CHANGED},
      {"constant", Verdict.CHANGED},
      {"groups", Verdict.CHANGED},
      {"beside-a-race", Verdict.CHANGED},
      {"switch", Verdict.CHANGED},
      {"uninitialised", Verdict.CHANGED},
      {"initialised", Verdict.SAME},
      {"unwritten", Verdict.SAME},
      {"cells", Verdict.SAME},
      {"uncleared", Verdict.CHANGED},
      {"dead", Verdict.INCONCLUSIVE},
      {"appended", Verdict.SAME},
      {"strided", Verdict.SAME},
      {"pinned", Verdict.SAME},
      {"unsearched", Verdict.SAME},
      {"large", Verdict.SAME},
    };
  }

  @Test(dataProvider = "verdicts")
  public void eachPairGetsItsVerdict(String name, Verdict verdict) {
    assertThat(results.get(name).verdict()).as(results.get(name).reason()).isEqualTo(verdict);
  }

  @Test
  public void codeThatDidNotRunIsNamedAndIsNoEvidence() {
    CodeCoverage coverage = results.get("dead").coverage();
    assertThat(List.of(coverage.blocks(), coverage.blocksRan(), coverage.altered()))
        .containsExactly(3, 2, 1);
    assertThat(coverage.writtenBytes()).isPositive();
    assertThat(invocation.out())
        .containsPattern("dead: .* ran 2 of 3 blocks, and 0 of the 1 .*; not %\\d+ in main");
    run("dead", "dead").exits(3);
  }

  @Test
  public void aValueThatTheDriverWouldHideIsGivenANumber() {
    assertThat(results.get("uninitialised").reason()).contains("rests on an undefined value");
    assertThat(results.get("uninitialised").mismatches().get(0).note())
        .startsWith("1.0 became 3.0");
  }

  @Test
  public void sharedMemoryThatNothingWroteHoldsTheSameOnBothSides() {
    assertThat(invocation.out())
        .contains("unwritten went out of range (the unwritten part of 's')");
    assertThat(results.get("uncleared").mismatches().get(0).note()).startsWith("0.0 became 3.0");
  }

  @Test
  public void setsOfInputsShareTheirPipelines() throws IOException, InterruptedException {
    String arms =
        IntStream.range(0, 6)
            .mapToObj(arm -> "case %d: b[I] = a[I] * %d.5 + MODE; break;".formatted(arm, arm))
            .collect(Collectors.joining());
    compile("shared/base", PRELUDE, "switch (p.width) { " + arms + " }");
    Set<Map<Integer, Integer>> specializations = new HashSet<>();
    BitSet blocks = new BitSet();
    InputSets found = search("shared/base");
    for (InputSets.Entry set : found.sets()) {
      specializations.add(((ModulePair) set.subject()).launch().specialization());
      blocks.or(set.blocks());
    }
    assertThat(blocks).isEqualTo(found.code().orElseThrow().blocks());
    assertThat(specializations).hasSizeLessThanOrEqualTo(2);
  }

  @Test
  public void aLoopThatIsUnrolledOverTheWorkgroupGetsAWideOne()
      throws IOException, InterruptedException {
    compile(
        "unrolled/base",
        "#extension GL_EXT_control_flow_attributes : require\n"
            + PRELUDE.replace("local_size_x = 8", "local_size_x_id = 1"),
        "[[unroll]] for (int i = 0; i < 256; i += int(gl_WorkGroupSize.x)) b[i + I] = p.scale;");
    assertThat(search("unrolled/base").sets())
        .isNotEmpty()
        .allSatisfy(
            set ->
                assertThat(((ModulePair) set.subject()).launch().specialization().get(1))
                    .isGreaterThanOrEqualTo(64));
  }

  @Test
  public void aConstantThatBoundsAnUnrolledLoopStaysSmall()
      throws IOException, InterruptedException {
    compile(
        "counted/base",
        "#extension GL_EXT_control_flow_attributes : require\n" + PRELUDE,
        "[[unroll]] for (int i = 0; i < MODE; i++) b[I] += a[I + i];");
    assertThat(search("counted/base").sets())
        .extracting(
            set -> ((ModulePair) set.subject()).launch().specialization().getOrDefault(0, 0))
        .anyMatch(rounds -> rounds > 0)
        .allMatch(rounds -> rounds <= 8);
  }

  private InputSets search(String name) {
    String side = "spv:" + folder.resolve(name + ".spv");
    return ModulePairs.parse(side, side).orElseThrow().one(Optional.empty()).inputSets();
  }

  @Test
  public void floatsAreShownAsNumbers() {
    assertThat(results.get("groups").mismatches().get(0).note())
        .isEqualTo("2.0 became 4.0, 8388608 ULP away");
    assertThat(results.get("nan-guard").mismatches().get(0).note()).isEqualTo("0.0 became nan");
  }

  @Test
  public void aFailureLeavesTheSideFileThatRepeatsIt() throws IOException {
    String[] names = {"boundary", "constant", "groups", "nan-guard", "uninitialised"};
    for (String name : names) {
      String file = name + ".inputs.yaml";
      assertThat(invocation.out()).contains("put inputs/" + file);
      Files.copy(folder.resolve("out/inputs/" + file), folder.resolve("base/" + file));
    }
    run("again", names).exits(1);
    assertThat(read("again"))
        .hasSize(names.length)
        .allSatisfy(
            (name, again) -> {
              assertThat(again.coverage().sets()).isOne();
              assertThat(again.mismatches()).isEqualTo(results.get(name).mismatches());
              assertThat(again.head().outputSha256())
                  .isEqualTo(results.get(name).head().outputSha256());
            });
  }

  @Test
  public void theSearchGivesTheSameInputsEachTime() throws IOException {
    run("twice", "abs", "magic").exits(1);
    for (String file : List.of("/inputs/abs.inputs.yaml", "/inputs/magic.inputs.yaml")) {
      assertThat(folder.resolve("twice" + file))
          .hasSameTextualContentAs(folder.resolve("out" + file));
    }
  }
}
