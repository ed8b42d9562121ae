package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.harness.cli.Main;
import dev.gpudiff.harness.host.Child;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.SidePair;
import dev.gpudiff.harness.side.SideSettings;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** A recompiler in another language and process, which may do anything. */
public class ExecSideTest {
  private static final DeviceProfile DEVICE = StandardProfiles.ALL.get(4);

  private final Builder builder = new Builder(Duration.ofMinutes(1));
  private Adapter shared;
  private SidePair sides;
  private RecompilerSide side;

  @BeforeClass
  void start() throws Exception {
    shared = Adapter.create();
    sides = new SidePair(shared.side(), Optional.empty(), SideSettings.DEFAULTS, notice -> {});
    side = sides.base();
  }

  @AfterClass
  void stop() {
    sides.close();
    builder.close();
  }

  private Build build(String python) throws IOException {
    return builder.build(side, CaseFiles.read(shared.addCase(7, python), "add"), DEVICE);
  }

  @DataProvider
  Object[][] faults() {
    return new Object[][] {
      {"os._exit(9)", State.CRASHED, "exited with code 9 before its reply"},
      {"print('debugging', flush=True)", State.CRASHED, "'debugging' is not a JSON object"},
      {"while True: sys.stdout.write('x' * 65536)", State.CRASHED, "a line is longer than"},
      {"reply = {'id': reply['id'], 'error': 'no register'}", State.CRASHED, "no register"},
      {"reply['spirv'] = spirv[:400]", State.INVALID_SPIRV, ""},
      {"reply['spirv'] = ''", State.INVALID_SPIRV, ""},
      {"del buffers[1]", State.CRASHED, "uses set 1, binding 3, element 1, which has no buffer"},
      {"buffers[2]['words'].pop()", State.CRASHED, "has 12 bytes, and the module's block has 16"},
      {"layout['pushConstants'] = [1]", State.CRASHED, "8 bytes of push constants, and gets 4"},
      {"buffers.append(buffers[2])", State.CRASHED, "two buffers take"},
      {"buffers.append({'workspace': 4})", State.CRASHED, "buffer 3 has no binding"},
      {"buffers.append({'binding': 9, 'element': 4, 'workspace': 4})", State.CRASHED, "has none"},
      {"buffers[2]['addresses'] = [{'word': 3, 'buffer': 0}]", State.CRASHED, "out of range"},
      {"layout['subgroupSize'] = 64", State.CRASHED, "cannot fill a workgroup that is 32 wide"},
      {
        "buffers.append({'binding': 9, 'guest': [{'address': '0x10', 'size': 4}]})",
        State.CRASHED,
        "the 4 bytes at 0x10 are not mapped"
      },
    };
  }

  @Test(dataProvider = "faults")
  public void aFaultCostsOneCaseAndShowsStandardError(String python, State state, String what)
      throws IOException {
    SideResult result = ((Build.Missing) build(python)).result();
    assertThat(result.state()).isEqualTo(state);
    assertThat(result.detail()).contains(what).containsOnlyOnce("translating case 7");
    assertThat(build("")).isInstanceOf(Build.Ready.class);
  }

  @Test
  public void aWorkgroupPastTheDeviceIsUnsupported() throws IOException {
    SideResult result = ((Build.Missing) build("layout['specialization']['8'] = 2048")).result();
    assertThat(result.state()).isEqualTo(State.UNSUPPORTED);
    assertThat(result.detail()).contains("workgroups of 2048");
  }

  @DataProvider
  Object[][] impossibleAliases() {
    return new Object[][] {
      {"[piece(0, 8), piece(0, 8)]", "with other bytes around them"},
      {"[piece(8, 8), piece(0, 8)]", "with other bytes around them"},
      {"[piece(0, 8), {'padding': 8}]", "with other bytes around them"},
      {"[piece(0, 8), piece(200, 8)]", "with other bytes around them"},
      {"[piece(2, 8)]", "starts within a dword of another"},
    };
  }

  @Test(dataProvider = "impossibleAliases")
  public void buffersThatNoMemoryCanBeAreUnsupported(String pieces, String why) throws IOException {
    String python = Adapter.PIECE + "buffers.append({'binding': 9, 'guest': %s})".formatted(pieces);
    SideResult result = ((Build.Missing) build(python)).result();
    assertThat(result.state()).isEqualTo(State.UNSUPPORTED);
    assertThat(result.detail()).contains(why);
  }

  @Test
  public void oneProcessServesManyCasesAndOneMayServeOnlyOne() throws IOException {
    build("");
    int started = shared.processIds().size();
    build("assert len(base64.b64decode(request['memory'][0]['bytes'])) >= 128");
    assertThat(build("print(json.dumps(reply)); sys.exit()")).isInstanceOf(Build.Ready.class);
    assertThat(shared.processIds()).hasSize(started);
    assertThat(build("sys.stderr.write('chatter\\n' * 100000)")).isInstanceOf(Build.Ready.class);
    assertThat(shared.processIds()).hasSize(started + 1);
  }

  @Test
  public void aPrivateCaseKeepsStandardErrorOutOfResults() throws IOException {
    shared.addCase(7, "sys.exit('dump ' + request['program']['code'])");
    Case secret = CaseFiles.parse("secret", "private: true\n" + Adapter.caseText(7));
    String detail = ((Build.Missing) builder.build(side, secret, DEVICE)).result().detail();
    assertThat(detail).contains("exited with code 1").doesNotContain("dump", "translating");
  }

  @Test
  public void anotherLayoutIsJudgedByItsBytesAndAHangCostsOneCase() throws Exception {
    Adapter adapter = Adapter.create();
    adapter.addCase(4, "");
    adapter.addCase(5, "time.sleep(600)");
    adapter.addCase(6, "layout['pushConstants'][1] += 1");
    adapter.addCase(7, "");
    Path out = adapter.folder().resolve("out");
    Invocation run =
        Invocation.of(
                "run",
                adapter.folder().resolve("cases"),
                "--head",
                adapter.side(),
                "--device",
                "swiftshader",
                "--recompile-timeout",
                5,
                "--out",
                out)
            .exits(1);
    assertThat(ResultsJson.read(out.resolve("results.json")).results())
        .extracting(CaseResult::verdict)
        .containsExactly(Verdict.SAME, Verdict.REGRESSION, Verdict.REGRESSION, Verdict.SAME);
    assertThat(run.out()).contains("no reply after 5 s", "translating case 5");
    assertThat(adapter.processIds()).noneMatch(ExecSideTest::isRunning);
  }

  @Test
  public void sidesThatAreBrokenAlikeDoNotPass() throws Exception {
    Adapter adapter = Adapter.create();
    Path subject = adapter.addCase(7, "buffers.clear()");
    String broken = adapter.side();
    assertThat(
            Invocation.of("run", subject, "--base", broken, "--head", broken, "--expect-identical")
                .exits(3)
                .out())
        .contains("head gave no module that could be dispatched");
  }

  @DataProvider
  Object[][] unusableSides() {
    return new Object[][] {
      {"exec:echo no licence >&2", 3, "no licence"},
      {"exec:echo '{\"protocol\": 2}'", 3, "protocol is 2, and this gpudiff speaks 1"},
      {"exec:", 2, "needs a command"},
      {"jar:missing.jar", 2, "no such file"},
      {"jar:pom.xml", 2, "is not a jar"},
      {"gti:main", 2, "did you mean 'git:main'?"},
    };
  }

  @Test(dataProvider = "unusableSides")
  public void aBaseThatCannotStartFixesNothing(String base, int exitCode, String cause) {
    assertThat(Invocation.of("run", "control/calls", "--base", base).exits(exitCode).err())
        .contains(cause);
  }

  @Test
  public void aSideIsNotAskedForWhatItDoesNotUnderstand() {
    Invocation run =
        Invocation.of(
            "run",
            "hardware/fp16-overflow",
            "hardware/partial-workgroups-wave32",
            "--base",
            shared.side(),
            "--device",
            "lavapipe");
    assertThat(run.out())
        .contains(
            "fp16-overflow, which the side's greeting",
            "last-workgroup, which the side's greeting");
  }

  @Test
  public void aHungSideAndItsChildDieWithAKilledRun() throws Exception {
    Adapter adapter = Adapter.create();
    Path subject =
        adapter.addCase(
            7,
            "open('starts', 'a').write(f\"{subprocess.Popen(['sleep', '600']).pid}\\n\"); time.sleep(600)");
    List<String> words =
        Child.java("-cp", System.getProperty("java.class.path"), Main.class.getName());
    words.addAll(List.of("show", subject.toString(), "--head", adapter.side()));
    Process run = new ProcessBuilder(words).start();
    try {
      await(
          () ->
              Files.exists(adapter.folder().resolve("starts")) && adapter.processIds().size() == 2);
      assertThat(adapter.processIds()).allMatch(ExecSideTest::isRunning);
    } finally {
      run.destroyForcibly().waitFor();
    }
    await(() -> adapter.processIds().stream().noneMatch(ExecSideTest::isRunning));
  }

  /** An orphan stays a zombie, which has no command, where nothing reaps it. */
  private static boolean isRunning(long id) {
    return ProcessHandle.of(id).flatMap(process -> process.info().command()).isPresent();
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    for (int tries = 0; tries < 1200 && !condition.call(); tries++) {
      Thread.sleep(100);
    }
    assertThat(condition.call()).isTrue();
  }
}
