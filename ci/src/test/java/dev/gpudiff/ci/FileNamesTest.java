package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** No file is passed over in silence because of how its name is spelled. */
public class FileNamesTest {
  private static final String CASE =
      """
      memory: {out: {size: 4}}
      user-data: [{buffer: out}]
      workgroup: 1
      code: |
        v_mov_b32 v1, 7
        buffer_store_dword v1, off, s[0:3], 0
        s_endpgm
      expect: {out: {u32: [7]}}
      """;
  private static final String SHADER =
      "layout(binding = 0) buffer B { uint b[]; }; void main() { b[0] = 1u; }";

  private Path folder;

  @BeforeMethod
  void createFolder() throws IOException {
    folder = Invocation.folder();
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static List<String> names(Path path) {
    return Invocation.of("cases", path, "--json").exits(0).json().findValuesAsString("name");
  }

  @Test
  public void aCaseNamedYmlRuns() throws IOException {
    write("a.case.yaml", CASE);
    write("x.case.yml", CASE.replace("7", "8"));
    Path out = Invocation.folder();
    Invocation.of("run", folder, "--device=swiftshader", "--no-cache", "--out", out).exits(0);
    assertThat(ResultsJson.read(out.resolve("results.json")).results())
        .extracting(CaseResult::name, CaseResult::verdict)
        .containsExactly(tuple("a", Verdict.SAME), tuple("x", Verdict.SAME));
  }

  @DataProvider
  Object[] spellings() {
    return new Object[] {
      "X.case.yml",
      "X.CASE.YAML",
      "X.Case.Yml",
      "X.case.yaml.txt",
      "X.case.yml.yaml",
      "X.REQ",
      "X.req.TXT"
    };
  }

  @Test(dataProvider = "spellings")
  public void everySpellingGivesTheSameName(String name) throws IOException {
    write("A.case.yaml", CASE);
    Path file =
        name.matches("(?i).*req.*")
            ? new DumpedRequest("s_endpgm").write(folder.resolve(name))
            : write(name, CASE);
    assertThat(names(folder)).containsExactly("A", "X");
    assertThat(names(file)).containsExactly("X");
  }

  @Test
  public void twoCasesOfOneNameAreRefused() throws IOException {
    write("x.case.yaml", CASE);
    write("x.case.yml", CASE);
    assertThat(Invocation.of("run", folder).exits(2).err())
        .contains("two files are named 'x'", "x.case.yaml", "x.case.yml");
  }

  @DataProvider
  Object[] nearMisses() {
    return new Object[] {
      "x.yaml", "x.YML", "x.case", "x.case.txt", "x.case.ymal", "x.case (1).yaml", "x_case.yaml"
    };
  }

  @Test(dataProvider = "nearMisses")
  public void aFileThatLooksLikeACaseIsNamed(String name) throws IOException {
    write(name, CASE);
    assertThat(Invocation.of("cases", folder).exits(2).err()).contains(name + " is left out");
    write("a.case.yaml", CASE);
    assertThat(Invocation.of("cases", folder).exits(0).err()).contains(name + " is left out");
  }

  @Test
  public void otherFilesArePassedOverQuietly() throws IOException {
    write("a.case.yaml", CASE);
    write("._a.case.yaml", "\0\5\26\7");
    write("showcase.yml", "jobs:\n  code: 1\n");
    write("a.inputs.yaml", "seed: 1");
    assertThat(Invocation.of("cases", folder).exits(0).err()).isEmpty();
    assertThat(names(folder)).containsExactly("a");
  }

  private Invocation runPair(String base, String head) throws Exception {
    Path module = Glsl.compile(SHADER, "1.1", folder.resolve("base/" + base));
    Files.copy(module, Files.createDirectories(folder.resolve("head")).resolve(head));
    return Invocation.of(
        "run",
        "--base=spv:" + folder.resolve("base"),
        "--head=spv:" + folder.resolve("head"),
        "--device=swiftshader",
        "--no-cache");
  }

  @DataProvider
  Object[] sideFiles() {
    return new Object[] {"m.inputs.yml", "M.INPUTS.YAML", "m.inputs.yaml.txt", "m.spv.inputs.yaml"};
  }

  @Test(dataProvider = "sideFiles")
  public void aSideFileIsReadUnderEverySpelling(String name) throws Exception {
    Files.createDirectory(folder.resolve("head"));
    write("head/" + name, "unheard-of: 1");
    assertThat(runPair("m.spv", "m.SPV").exits(2).err()).contains(name + ":1: unknown key");
  }

  @Test
  public void aSideFileStaysWithTheModuleThatIsSpelledAsItIs() throws Exception {
    Glsl.compile(SHADER, "1.1", folder.resolve("head/M.spv"));
    write("head/M.inputs.yaml", "seed: 1");
    write("head/m.inputs.yaml", "seed: 2");
    runPair("m.spv", "m.spv").exits(0);
  }

  @Test
  public void twoSideFilesOfOneModuleAreRefused() throws Exception {
    Files.createDirectory(folder.resolve("head"));
    write("head/m.inputs.yaml", "seed: 1");
    write("head/m.inputs.yml", "seed: 2");
    assertThat(runPair("m.spv", "m.spv").exits(2).err()).contains("has two side files");
  }

  @Test
  public void twoModulesOfOneNameAreRefused() throws Exception {
    Glsl.compile(SHADER, "1.1", folder.resolve("head/m.SPV"));
    assertThat(runPair("m.spv", "m.spv").exits(2).err()).contains("two files are named 'm'");
  }
}
