package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Through the command line: nothing passes without evidence, and no output gives anything away. */
public class GreenRunTest {
  private static final String LINK = "https://github.com/us/rc/pull/7#issuecomment-42";
  private static final String SILENT = "memory: {out: {size: 4}}\ncode: s_endpgm\n";

  private Path folder;
  private Path cases;
  private Path passing;
  private String failingReport;

  private static Invocation run(Object... options) {
    List<Object> common = List.of("run", "--device=swiftshader", "--timeout=120", "--no-cache");
    return Invocation.of(Stream.concat(common.stream(), Stream.of(options)).toArray());
  }

  private static Invocation runBuiltIn(Object... options) {
    return run(Stream.concat(Stream.of("--base=builtin"), Stream.of(options)).toArray());
  }

  @BeforeClass
  void makeResults() throws IOException {
    folder = Invocation.folder();
    cases = Files.createDirectory(folder.resolve("cases"));
    Files.writeString(cases.resolve("adds.case.yaml"), Adapter.caseText(7));
    Files.writeString(cases.resolve("silent.case.yaml"), SILENT);
    passing = folder.resolve("passing");
    runBuiltIn(cases, "--out", passing).exits(0);
    // Against the same sides, a case whose expectation is wrong fails.
    Path wrong =
        Files.writeString(
            folder.resolve("wrong.case.yaml"),
            Adapter.caseText(7) + "expect: {out: {u32: [0x1234]}}\n");
    runBuiltIn(wrong, "--out", folder.resolve("failing")).exits(1);
    failingReport = Files.readString(folder.resolve("failing/report.md"));
  }

  @Test
  public void everyReportSaysWhatWasComparedAndHowToRepeatIt() {
    String headline = "Compared 1 of 2 results. SPIR-V differed between the sides in 0 of 2 cases.";
    for (String report : List.of("report.md", "report.html")) {
      assertThat(passing.resolve(report))
          .content()
          .contains(headline, "2 (adds, silent)", "gpudiff run --device=swiftshader --timeout=120")
          .containsPattern("(gpudiff |\"versions\":\")\\d+\\.\\d+")
          .doesNotContain("swiftshader-constant");
    }
    assertThat(Invocation.of("merge", passing).exits(0).out().lines())
        .endsWith("Passed. " + headline, "1 passed, 0 failed, 1 skipped");
  }

  @Test
  public void aRunInWhichNothingIsWrittenCouldNotTest() {
    Path silent = cases.resolve("silent.case.yaml");
    assertThat(runBuiltIn(silent).exits(3).out()).contains("Compared 0 of 1");
    assertThat(runBuiltIn(silent, "--require=swiftshader").exits(3).out())
        .contains("swiftshader compared nothing");
  }

  @Test
  public void sidesThatStopTheDriverOnEveryCaseCouldNotTest() throws Exception {
    Adapter adapter = Adapter.create();
    Glsl.compile(
        """
        layout(set = 1, binding = 3) coherent buffer B { uint w[]; } b[2];
        void main() { while (atomicOr(b[0].w[0], 1u) != 2u) { b[0].w[1]++; } }""",
        "1.1",
        adapter.folder().resolve("add.spv"));
    Path hangs = adapter.addCase(7, "reply['layout'] = {'buffers': buffers[:2]}");
    Invocation run =
        Invocation.of(
            "run",
            hangs,
            "--base",
            adapter.side(),
            "--head",
            adapter.side(),
            "--device=swiftshader",
            "--require=swiftshader",
            "--timeout=0.3",
            "--no-cache");
    assertThat(run.exits(3).out()).contains("hung", "nothing was compared on swiftshader");
  }

  @Test
  public void aMergeJudgesEvidenceOverAllShards() {
    Path shards = folder.resolve("shards");
    runBuiltIn(cases, "--require=swiftshader", "--shard=1/2", "--out", shards.resolve("1"))
        .exits(0);
    runBuiltIn(cases, "--require=swiftshader", "--shard=2/2", "--out", shards.resolve("2"))
        .exits(3);
    Invocation.of("merge", shards).exits(0);
  }

  @DataProvider
  Object[][] demands() {
    return new Object[][] {{"--require=radv", 3}, {"--strict", 1}, {"--expect-change", 1}};
  }

  @Test(dataProvider = "demands")
  public void aMergeHoldsARunToItsOwnDemands(String demand, int exitCode) throws IOException {
    Path out = Invocation.folder();
    runBuiltIn(cases, demand, "--out", out).exits(exitCode);
    assertThat(Invocation.of("merge", out, passing, "--out", out).exits(exitCode).out())
        .contains(demand.replace('=', ' '));
    Invocation.of("merge", out).exits(exitCode);
  }

  private Path commentBy(String body) throws IOException {
    return Files.writeString(
        Invocation.folder().resolve("comments.json"),
        ResultsJson.toJson(
            List.of(Map.of("body", body, "html_url", LINK, "user", Map.of("login", "visitor")))));
  }

  @Test
  public void aStrangersCommentLowersNoExitCode() throws IOException {
    String report = Files.readString(passing.resolve("report.md"));
    Path claim =
        commentBy(
            report.replace("\"differing\":0", "\"differing\":2").replace("swiftshader", "radv"));
    Invocation.of("merge", passing, "--pasted", claim, "--expect-change").exits(1);
    Invocation.of("merge", passing, "--pasted", claim, "--expect-change", "--trust-pasted")
        .exits(0);
    assertThat(Invocation.of("merge", "--pasted", claim).exits(3).out()).contains("no case ran");
  }

  @Test
  public void aQuestionIsIgnoredAndADamagedReportIsNamedAtTheTop() throws IOException {
    Path question = commentBy("What is this for?\n\n<!-- gpudiff-report -->\n");
    assertThat(Invocation.of("merge", passing, "--pasted", question).exits(0).out())
        .doesNotContain("visitor");

    Path cut = commentBy(failingReport.substring(0, failingReport.length() - 99));
    Path out = Invocation.folder();
    assertThat(
            Invocation.of("merge", passing, "--pasted", cut, "--out", out)
                .exits(0)
                .out()
                .lines()
                .findFirst())
        .get()
        .asString()
        .contains("damaged", "visitor", LINK);
    assertThat(Files.readAllLines(out.resolve("report.md")).get(3))
        .contains("damaged", "visitor", LINK);
  }

  @Test
  public void aPastedFailureKeepsItsBytesAndItsAuthorUntilItIsDismissed() throws IOException {
    Path comment = commentBy(failingReport);
    Path out = Invocation.folder();
    Invocation.of("merge", passing, "--pasted", comment, "--out", out).exits(1);
    Invocation.of("merge", out, "--out", out).exits(1);
    for (String name : List.of("report.md", "report.html", "results.json")) {
      assertThat(out.resolve(name)).content().contains("0x00001234", "visitor", LINK);
    }
    Invocation.of("merge", passing, "--pasted", comment, "--dismiss", "2").exits(1);
    Invocation.of("merge", passing, "--pasted", comment, "--dismiss", "42").exits(0);
    assertThat(Invocation.of("merge", out, "--dismiss", LINK).exits(0).out())
        .contains("a maintainer dismissed it");
  }

  @DataProvider
  Object[][] refusals() {
    return new Object[][] {
      {"absent.json"}, {"--head=main"}, {"--require=none"}, {"--no-such-option"}
    };
  }

  @Test(dataProvider = "refusals")
  public void aRefusedMergeLeavesNoResultAndLosesNone(String fault) throws IOException {
    Path out = Invocation.folder();
    Invocation.of("merge", passing, "--out", out).exits(0);
    String results = Files.readString(out.resolve("results.json"));

    Invocation.of("merge", fault, out, "--out", out).exits(2);
    assertThat(out.toFile().list()).hasSize(6).allMatch(name -> name.endsWith(".previous"));
    assertThat(Invocation.of("merge", out, passing, "--out", out).exits(2).err())
        .contains("results.json.previous");
    assertThat(out.resolve("results.json.previous")).hasContent(results);
  }

  @Test
  public void noFileHoldsAFolderAndNoLineIsACommandToTheRunner() throws Exception {
    Adapter adapter = Adapter.create();
    adapter.addCase(7, "");
    adapter.addCase(
        8,
        """
        print('in ' + os.getcwd() + ' with -I/srv/hidden and C:\\\\hidden work\\\\rc.exe', file=sys.stderr)
        print(' ::error::forged ##[error]forged\\r::warning::forged', file=sys.stderr, flush=True)
        os._exit(1)""");
    adapter.write("cases/a\n::error::forged.case.yaml", SILENT);
    Path inputs = adapter.folder().resolve("cases");
    Path out = adapter.folder().resolve("hidden out");
    Invocation run =
        runBuiltIn(inputs, "--head", adapter.side() + " --lib=/srv/hidden/x", "--out", out)
            .exits(1);
    Invocation merge = Invocation.of("merge", out, "--out", out.resolve("merged")).exits(1);

    assertThat(InputFiles.below(out, name -> true).values())
        .hasSize(12)
        .allSatisfy(
            file ->
                assertThat(file)
                    .content()
                    .doesNotContain(
                        adapter.folder().getFileName().toString(), "/srv", "hidden ", "/target"));
    assertThat(out.resolve("results.json")).content().contains("adapter.py", "rc.exe");
    for (Invocation command :
        List.of(
            run,
            merge,
            Invocation.of("cases", inputs),
            Invocation.of("cases", "a\n::error::forged"))) {
      assertThat((command.out() + command.err()).lines())
          .anyMatch(line -> line.contains("forged"))
          .noneMatch(line -> line.strip().startsWith("::") || line.contains("##["));
    }
  }
}
