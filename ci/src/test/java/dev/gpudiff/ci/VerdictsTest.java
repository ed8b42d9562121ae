package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.harness.cli.Main;
import dev.gpudiff.harness.host.Child;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.testng.Matrix;
import dev.gpudiff.harness.testng.MatrixAssertions;
import dev.gpudiff.harness.testng.MatrixRun;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import dev.gpudiff.spirv.SpirvTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** Runs that must not be green, as users type them. */
public class VerdictsTest {
  private static final String STORE =
      """
      workgroup: [1, 1, 1]
      memory: {out: {size: 8}}
      user-data: [{buffer: out}]
      code: |
        %s
        buffer_store_dword v1, off, s[0:3], 0
        s_endpgm
      """;
  private static final String BUFFER = "layout(binding = 0) buffer B { uint words[]; };\n";

  private Path folder;

  @BeforeMethod
  void makeFolder() throws IOException {
    folder = Invocation.folder();
  }

  private Path write(String code) throws IOException {
    return Files.writeString(
        folder.resolve("x.case.yaml"), STORE.formatted(code.replace("\n", "\n  ")));
  }

  /** Runs on one device, and returns the one result. */
  private CaseResult run(int exitCode, String device, Object base, Object head, Object... more)
      throws IOException {
    Path out = folder.resolve("out");
    List<Object> words =
        new ArrayList<>(
            List.of("run", "--device", device, "--base", base, "--head", head, "--out", out));
    words.addAll(List.of(more));
    Invocation.of(words.toArray()).exits(exitCode);
    List<CaseResult> results = ResultsJson.read(out.resolve("results.json")).results();
    assertThat(results).hasSize(1);
    return results.get(0);
  }

  private String module(String name, String source) throws Exception {
    return "spv:" + Glsl.compile(source, "1.1", folder.resolve(name + ".spv"));
  }

  @Test
  public void anEndlessLoopThatHeadBringsInIsARegression() throws IOException {
    Path file =
        write(
            """
            buffer_load_dword v1, off, s[0:3], 0 offset:4
            s_waitcnt vmcnt(0)
            v_readfirstlane_b32 s4, v1
            again: s_add_u32 s4, s4, 2
            s_cmp_lg_u32 s4, 6
            s_cbranch_scc1 again
            v_mov_b32 v1, s4""");
    CaseResult result =
        run(1, "lavapipe", "builtin", Filter.side("s4, 6=>s4, 7"), file, "--timeout", 2);
    assertThat(result.verdict()).isEqualTo(Verdict.REGRESSION);
    assertThat(result.head().state()).isIn(State.CUT_SHORT, State.HUNG);
  }

  @Test
  public void twoWrongValuesAreChangedWhetherBaseIsLiveOrStored() throws IOException {
    Path file = write("v_mov_b32 v1, 0x1234");
    String base = Filter.side("0x1234=>0x1235");
    String head = Filter.side("0x1234=>0x1299");
    CaseResult live = run(1, "swiftshader", base, head, file);
    assertThat(live.verdict()).isEqualTo(Verdict.CHANGED);
    assertThat(live.mismatches())
        .extracting(
            mismatch -> mismatch.source() + " " + mismatch.wanted() + " " + mismatch.actual())
        .containsExactly("reference 0x00001234 0x00001299", "base 0x00001235 0x00001299");

    String stored = "results:" + Files.move(folder.resolve("out"), folder.resolve("earlier"));
    assertThat(run(1, "swiftshader", stored, base, file).verdict()).isEqualTo(Verdict.CHANGED);
    assertThat(run(0, "swiftshader", stored, head, file).verdict())
        .isEqualTo(Verdict.ALREADY_FAILING);
    assertThat(run(0, "swiftshader", stored, "builtin", file).verdict()).isEqualTo(Verdict.FIXED);
  }

  @Test
  public void aHeadThatRacesWhereBaseIsSteadyIsARegression() throws Exception {
    String source = BUFFER + "void main() { atomicAdd(words[1], atomicAdd(words[0], 1u) * (%s)); }";
    String byGroup = "gl_WorkGroupID.x * 2654435761u + gl_WorkGroupID.y";
    Files.writeString(folder.resolve("head.inputs.yaml"), "groups: [60000, 2]");
    CaseResult result =
        run(
            1,
            "lavapipe",
            module("base", source.formatted("3u")),
            module("head", source.formatted(byGroup)));
    assertThat(result.verdict()).isEqualTo(Verdict.REGRESSION);
    assertThat(result.reason()).startsWith("head races");
    assertThat(result.base().runs()).isEqualTo(result.head().runs());
  }

  @Test
  public void aPairThatCannotBeDispatchedIsNotIdenticalForThat() throws Exception {
    String source =
        "layout(local_size_z = 64, local_size_x = 1024) in;\n"
            + BUFFER
            + "void main() { words[0] = %du; }";
    String one = module("one", source.formatted(1));
    String other = module("other", source.formatted(2));
    Invocation.of("run", "--base", one, "--head", other, "--expect-identical").exits(1);
    Invocation.of("run", "--base", one, "--head", one, "--expect-identical").exits(0);
    assertThat(run(1, "swiftshader", one, other, "--expect-identical"))
        .returns(Verdict.UNSUPPORTED, CaseResult::verdict)
        .returns(true, CaseResult::modulesDiffer);
  }

  @Test
  public void aGreetingExcusesNothing() throws IOException {
    Path file =
        write(
            "buffer_load_dword v2, off, s[0:3], 0\ns_waitcnt vmcnt(0)\nv_or_b32 v2, 0x4f800000, v2\nv_mov_b32 v1, 0\nv_cvt_f16_f32 v1, v2");
    String faulty = "switches:+native-floats";
    for (String greeted : List.of("its-own", "native-floats")) {
      String head = Filter.side(faulty, "greet:\"switches\": [\"" + greeted + "\"]");
      CaseResult result = run(1, "swiftshader", Filter.side(faulty), head, file, "--strict");
      assertThat(result.verdict()).isEqualTo(Verdict.ALREADY_FAILING);
      assertThat(result.quirks()).containsExactly("swiftshader-pack-half");
    }
  }

  @Test
  public void aDriverThatBothSidesCrashOnEveryCaseHasTestedNothing() throws Exception {
    Adapter adapter = Adapter.create();
    Glsl.compile(
        "layout(set = 1, binding = 3) buffer B { uint words[]; } b[2];\n"
            + "void main() { for (uint i = 1u; i < 500u; i++) b[0].words[i << 20] = i; }",
        "1.1",
        adapter.folder().resolve("add.spv"));
    Path file = adapter.addCase(1, "");
    CaseResult result =
        run(3, "swiftshader", adapter.side(), adapter.side(), file, "--require", "swiftshader");
    assertThat(result.verdict()).isEqualTo(Verdict.ALREADY_FAILING);
    assertThat(result.head())
        .returns(State.CRASHED, SideResult::state)
        .returns(2, SideResult::runs);
  }

  @Test
  public void aRecompilerThatIsKilledOnceIsAskedAgain() throws Exception {
    Adapter adapter = Adapter.create();
    Path file =
        adapter.addCase(
            1,
            "if not os.path.exists('killed'): open('killed', 'w').close(); os.kill(os.getpid(), 9)");
    assertThat(run(0, "swiftshader", adapter.side(), "builtin", file).verdict())
        .isEqualTo(Verdict.SAME);
    assertThat(adapter.folder().resolve("killed")).exists();
  }

  @Test
  public void inAnotherProjectsCloneRevisionsAreThatProjects() throws Exception {
    Adapter project = Adapter.create();
    project.run("git", "init", "--quiet", "--initial-branch=main");
    project.run(
        "git",
        "-c",
        "user.name=t",
        "-c",
        "user.email=t@example.org",
        "-c",
        "commit.gpgSign=false",
        "commit",
        "--quiet",
        "--allow-empty",
        "--message",
        "The project's own");
    List<String> words =
        Child.java("-cp", System.getProperty("java.class.path"), Main.class.getName());
    words.addAll(List.of("run", "faults/product-u16", "--base", "git:main", "--expect-identical"));
    Invocation run = Scripts.run(new ProcessBuilder(words).directory(project.folder().toFile()));
    assertThat(run.exits(3).err()).contains("The project's own", "give --build");
  }

  @Test
  public void hasNoRegressionFailsOnAChangedResult() throws Exception {
    String source = BUFFER + "void main() { words[0] = %du; }";
    MatrixRun run =
        Matrix.of()
            .base(module("one", source.formatted(1)))
            .head(module("other", source.formatted(2)))
            .device("swiftshader")
            .run(folder);
    MatrixAssertions.assertThat(run).hasOnlyVerdicts(Verdict.CHANGED);
    assertThatThrownBy(() -> MatrixAssertions.assertThat(run).hasNoRegression())
        .isInstanceOf(AssertionError.class);
  }

  @Test
  public void replayOnADeviceThatLacksAFeatureCouldNotTest() throws IOException {
    Path export = folder.resolve("export");
    Invocation.of(
            "export",
            write("v_mov_b32 v1, 7"),
            "--head",
            Filter.side("v1, 7=>v1, 8"),
            "--device",
            "swiftshader",
            "--out",
            export)
        .exits(0);
    String listing =
        SpirvTools.disassemble(Dwords.fromBytes(Files.readAllBytes(export.resolve("shader.spv"))));
    Path module =
        Files.write(
            folder.resolve("doubles.spv"),
            Dwords.toBytes(SpirvTools.assemble("OpCapability Float64\n" + listing)));
    Path job = export.resolve("job.yaml");
    String crash =
        Files.readString(job).replaceAll("fault: .*", "fault: {state: crashed, cause: SIGSEGV}");
    Files.writeString(job, crash);
    Invocation.of("replay", export, "--device", "swiftshader").exits(1);
    assertThat(Invocation.of("replay", export, module, "--device", "swiftshader").exits(3).out())
        .startsWith("could not test: swiftshader")
        .contains("shaderFloat64");
  }
}
