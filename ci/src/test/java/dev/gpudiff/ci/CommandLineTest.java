package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The commands as users and their scripts meet them. */
public class CommandLineTest {
  /** The second mask undoes nothing, so known-bits has work to do. */
  private static final String YAML =
      """
      memory: {in: {size: 128, random: 1}, out: {size: 128}}
      user-data: [{address: in}, {address: out}]
      code: |
        v_lshlrev_b32 v1, 2, v0
        global_load_dword v2, v1, s[0:1]
        s_waitcnt vmcnt(0)
        v_and_b32 v2, 0xff, v2
        v_and_b32 v2, 0xffff, v2
        global_store_dword v1, v2, s[2:3]
        s_endpgm
      """;

  private Path cases;
  private Path one;

  @BeforeClass
  void writeCases() throws IOException {
    cases = Invocation.folder();
    one = Files.writeString(cases.resolve("one.case.yaml"), YAML);
    Files.writeString(cases.resolve("two.case.yaml"), YAML + "wave: 64\nworkgroup: [32, 1, 1]\n");
    Files.writeString(cases.resolve("writes-nothing.case.yaml"), "code: s_endpgm\n");
  }

  @Test
  public void runsAFolderAndWritesResults() throws IOException {
    Path out = Invocation.folder().resolve("new");
    Invocation run =
        Invocation.of(
                "run",
                cases,
                "--device",
                "lavapipe",
                "--device",
                "Swift*",
                "--require",
                "lavapipe",
                "--change",
                "known-bits",
                "--expect-change",
                "--repeat",
                2,
                "--out",
                out)
            .exits(0);
    assertThat(run.lastLine()).isEqualTo("4 passed, 0 failed, 2 skipped");
    CaseResult first = ResultsJson.read(out.resolve("results.json")).results().get(0);
    assertThat(first.head().runs()).isEqualTo(2);
    assertThat(first.head().module().rulesFired().keySet())
        .anyMatch(rule -> rule.startsWith("known-bits"));
    assertThat(first.head().outputSha256()).isEqualTo(first.base().outputSha256());
    assertThat(out.resolve("junit.xml")).content().contains("tests=\"6\"");
  }

  @Test
  public void gatesOnWhatWasAskedFor() {
    Invocation.of("run", cases, "--device", "swiftshader", "--shard", "1/2", "--strict").exits(1);
    assertThat(
            Invocation.of("run", one, "--device", "swiftshader", "--require", "radv")
                .exits(3)
                .out())
        .contains("--require radv");
    assertThat(Invocation.of("run", one, "--device", "abacus").exits(3).out())
        .contains("no device matches 'abacus'")
        .endsWith("0 passed, 0 failed, 0 skipped\n");
  }

  @Test
  public void comparesModulesWithNoDevice() {
    assertThat(
            Invocation.of("run", one, "--base", "builtin", "--expect-identical")
                .exits(0)
                .lastLine())
        .isEqualTo("1 passed, 0 failed, 0 skipped");
    Invocation.of("run", one, "--change", "known-bits", "--expect-identical").exits(1);
  }

  @Test
  public void aDriverThatDoesNotLoadCannotTest() throws IOException {
    Path manifest =
        Files.writeString(
            Invocation.folder().resolve("gone.json"),
            "{\"file_format_version\": \"1.0.0\", \"ICD\": {\"library_path\": \"./gone.so\", \"api_version\": \"1.1.0\"}}");
    assertThat(Invocation.of("run", one, "--driver", manifest).exits(3).out())
        .contains("gone.json");
  }

  @Test
  public void aManifestWithMoreAfterItsEndIsRefused() throws IOException {
    String once = "{\"ICD\": {\"library_path\": \"./gone.so\"}}\n";
    Path manifest = Files.writeString(Invocation.folder().resolve("twice.json"), once.repeat(2));
    assertThat(Invocation.of("run", one, "--driver", manifest).exits(2).err())
        .contains("twice.json:2: not a Vulkan driver manifest: more follows its end");
  }

  @DataProvider
  Object[][] mistakes() {
    return new Object[][] {
      {"--strcit", "--strict"},
      {"--shard=3/2", "K from 1 to N"},
      {"--repeat=0", "1 or more"},
      {"--timeout=NaN", "give seconds"},
      {"--timeout=soon", "--timeout"},
      {"--require=nvidea", "nvidia"},
      {"--change=known-bats", "known-bats"},
      {"--head=builtin:known-bits", "+NAME or -NAME"},
      {"--head=other", "unknown side"},
      {"--driver=pom.xml", "pom.xml:1: not a Vulkan driver manifest"},
      {"--driver=nowhere.json", "no such file"},
      {"--out=pom.xml", "--out pom.xml"},
      {"no/such/case", "no/such/case"},
    };
  }

  @Test(dataProvider = "mistakes")
  public void aMistakeGetsAMessageAndExitCode2(String argument, String message) {
    Invocation run = Invocation.of("run", one, argument).exits(2);
    assertThat(run.err()).contains(message).doesNotContain("Exception", "\tat ");
    assertThat(run.out()).isEmpty();
  }

  @Test
  public void aMalformedCaseIsNamedWithItsLine() throws IOException {
    Path file = Invocation.folder().resolve("bad.case.yaml");
    Files.writeString(file, YAML.replace("v_and_b32 v2, 0xff,", "v_nad_b32 v2, 0xff,"));
    assertThat(Invocation.of("run", file).exits(2).err())
        .contains("bad.case.yaml:7:")
        .hasLineCount(1);
  }

  @Test
  public void listsAsJson() {
    assertThat(Invocation.of("devices", "--json").exits(0).json().findValuesAsString("id"))
        .contains("lavapipe", "swiftshader");
    assertThat(Invocation.of("changes", "--json").exits(0).json().findValuesAsString("name"))
        .contains("known-bits", "wide-multiply-factors");
    assertThat(Invocation.of("cases", cases, "--json").exits(0).json().findValuesAsString("name"))
        .containsExactly("one", "two", "writes-nothing");
  }

  @Test
  public void showsEachStage() {
    assertThat(Invocation.of("show", one).exits(0).out())
        .contains("0x0000: v_lshlrev_b32", "; ---- IR after", "OpEntryPoint", "\n@@ ");
    assertThat(Invocation.of("show", one, "--diff", "--base", "builtin").exits(0).lastLine())
        .isEqualTo("; identical");
    assertThat(Invocation.of("show", one, "--ir", "nothing").exits(2).err())
        .contains("no such pass");
  }
}
