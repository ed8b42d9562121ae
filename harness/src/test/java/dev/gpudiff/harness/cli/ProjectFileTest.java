package dev.gpudiff.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.harness.cli.project.Consent;
import dev.gpudiff.harness.cli.project.Defaults;
import dev.gpudiff.harness.cli.project.DefaultsFinder;
import dev.gpudiff.harness.cli.project.Project;
import dev.gpudiff.harness.host.UserCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What gpudiff.yaml adds to a command, and what it cannot. */
@Test(singleThreaded = true)
public class ProjectFileTest {
  private static final String GATE =
      """
      base: git:main
      build: make
      exclude: slow
      require: [radv]
      """;

  private Path root = Path.of("");
  private Path workingFolder = root;
  private UserCache cache = new UserCache(root);
  private final Map<String, String> variables = new HashMap<>();
  private final List<String> questions = new ArrayList<>();
  private boolean agrees;

  @BeforeMethod
  void makeRepository() throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory(Path.of("target"), "project ").toAbsolutePath();
    root = Files.createDirectory(scratch.resolve("repository"));
    workingFolder = root;
    cache = new UserCache(scratch.resolve("cache"));
    variables.clear();
    questions.clear();
    agrees = true;
    git("init --quiet --initial-branch=main");
  }

  private void git(String words) throws IOException, InterruptedException {
    String command = "git -c user.name=test -c user.email=test@example.org " + words;
    Process git = new ProcessBuilder(command.split(" ")).directory(root.toFile()).start();
    assertThat(git.waitFor()).as(words).isZero();
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  private void commit(String settings) throws IOException, InterruptedException {
    write("gpudiff.yaml", settings);
    git("add .");
    git("commit --quiet --allow-empty -m settings");
  }

  private Defaults defaults(String typed) {
    String[] words = typed.split(" ");
    if (!Project.around(workingFolder).mayHaveFile(variables, words)) {
      return Defaults.NONE;
    }
    Consent consent = new Consent(cache, question -> questions.add(question) && agrees);
    return DefaultsFinder.find(
        ProjectOptions.parseLeniently(Main.commandLine(words), words),
        Main::specification,
        new DefaultsFinder.Surroundings(workingFolder, variables, cache, consent));
  }

  private String added(String typed) {
    return String.join(" ", defaults(typed).addTo());
  }

  @DataProvider
  Object[][] commands() {
    return new Object[][] {
      {"run", "--base=builtin --device=a --device=b --strict --out=report --jobs=16 memory"},
      {"run lanes --device c --strict=false --change known-bits", "--out=report --jobs=16"},
      {"run --base spv:a --head spv:b", "--device=a --device=b --strict --out=report --jobs=16"},
      {"merge results", "--strict --out=report --trust-pasted"},
      {"generate", "--base=builtin --seed=7"},
      {"bisect commits one", "--device=a --device=b --good=v1"},
      {"devices", "--device=a --device=b"},
    };
  }

  @Test(dataProvider = "commands")
  public void eachCommandTakesItsOwnOptionsAndTypedOnesWin(String typed, String wanted)
      throws IOException {
    write(
        "gpudiff.yaml",
        """
        base: builtin
        device: [a, b]
        strict: true
        validate: false
        require:
        out: report
        jobs: 0x10
        trust-pasted: true
        seed: 7
        good: v1
        cases: memory
        """);
    assertThat(added(typed)).isEqualTo(wanted);
  }

  public void pathsAndCommandsStartFromTheFile() throws IOException {
    write("tests/one.case.yaml", "");
    write(
        "GPUdiff.yml.txt",
        "base: jar:old.jar\nhead: exec:./new\nout: out\ncases: [tests, 'lanes/*']");
    workingFolder = Files.createDirectories(root.resolve("src"));
    assertThat(added("run"))
        .isEqualTo(
            "--base=jar:../old.jar --head=exec:cd .. && ./new --out=../out ../tests lanes/*");
  }

  public void aFileAboveTheRepositoryDoesNotCount() throws IOException {
    write("../gpudiff.yaml", "strict: true");
    assertThat(added("run")).isEmpty();
  }

  public void aFileOfCommentsSetsNothing() throws IOException {
    write("gpudiff.yaml", "# strict: true\n");
    assertThat(defaults("run")).isEqualTo(Defaults.NONE);
  }

  @DataProvider
  Object[][] mistakes() {
    return new Object[][] {
      {"devise: a", "unknown option 'devise'; did you mean 'device'?"},
      {"jobs: many", "must be an integer"},
      {"strict: maybe", "must be true or false"},
      {"strict:", "must be true or false, not empty"},
      {"base: [a, b]", "must be text"},
      {"format: 2", "needs a newer gpudiff"},
      {"update-baseline: true", "cannot be a default"},
      {"trust-config: true", "cannot be a default"},
      {"help: true", "cannot be a default"},
      {"cases: [-h]", "must be a value"},
      {"device: --build=evil", "must be a value"},
    };
  }

  @Test(dataProvider = "mistakes")
  public void aMistakeIsNamedWithItsLine(String line, String message) throws IOException {
    write("gpudiff.yaml", "quiet: true\n" + line);
    assertThatThrownBy(() -> defaults("run")).hasMessageContainingAll("gpudiff.yaml:2: ", message);
  }

  @DataProvider
  Object[][] risks() {
    return new Object[][] {
      {"run", "head: exec:evil"},
      {"run", "base: jar:evil.jar"},
      {"run", "base: git:main"},
      {"conform", "build: evil"},
      {"devices", "driver: evil.json"},
      {"run", "cache: planted"},
      {"run", "build-cache: planted"},
      {"run", "out: ../elsewhere"},
      {"run", "out: link/below"},
      {"run", "out: .git/hooks"},
      {"merge results", "summary: profile"},
      {"import piglit tests", "clang: evil"},
      {"import anyps5 dumps", "public: true"},
      {"quirks probe", "hazardous: true"},
    };
  }

  @Test(dataProvider = "risks")
  public void whatCanDoHarmNeedsConsent(String typed, String line) throws IOException {
    Files.createSymbolicLink(root.resolve("link"), root.getParent());
    write("gpudiff.yaml", line);
    agrees = false;
    assertThatThrownBy(() -> defaults(typed)).hasMessageContainingAll(line, "--trust-config");
  }

  public void consentLastsUntilTheValueChanges() throws IOException {
    write("gpudiff.yaml", "head: exec:./one\ndevice: a\nout: out");
    defaults("run");
    defaults("run");
    write("gpudiff.yaml", "head: exec:./two");
    defaults("run");
    assertThat(questions).hasSize(2);
    assertThat(questions.get(0)).endsWith(":\n  head: exec:./one");
  }

  @DataProvider
  Object[][] loosenings() {
    return new Object[][] {
      {"gpudiff.yaml", "base: git:main\nbuild: make\nexclude: '*'"},
      {"gpudiff.yaml", GATE + "cases: one\nshard: 1/99\ndevice: a\nbaseline: mine\nregistry: mine"},
      {"gpudiff.yaml", "base: git:HEAD\nhead: git:main\nbuild: echo exec:old"},
      {"gpudiff.yaml", "repo: .\nchange: known-bits"},
      {"gpudiff.yaml", "# nothing"},
      {"src/gpudiff.yaml", "exclude: '*'"},
    };
  }

  @Test(dataProvider = "loosenings")
  public void aPullRequestCannotLoosenItsGate(String file, String text) throws Exception {
    commit(GATE);
    git("update-ref refs/remotes/origin/main main");
    git("switch --quiet -c head");
    write(file, text);
    git("add .");
    git("commit --quiet -m loosen");
    workingFolder = Files.createDirectories(root.resolve("src"));
    String gate = "--build=make --exclude=slow --require=radv";
    assertThat(added("run --base git:main")).isEqualTo(gate);
    assertThat(added("merge results --base main")).isEqualTo("--require=radv");
    variables.put("GITHUB_BASE_REF", "main");
    assertThat(added("run")).isEqualTo("--base=git:origin/main " + gate);
  }

  public void norByDeletingTheFileOrBranchingOffBeforeIt() throws Exception {
    git("commit --quiet --allow-empty -m first");
    commit(GATE);
    git("switch --quiet -c head main~1");
    assertThat(added("run --base git:main")).contains("--require=radv");
    assertThat(added("merge results --base main")).contains("--require=radv");
    git("update-ref refs/remotes/origin/main main");
    variables.put("CI_MERGE_REQUEST_TARGET_BRANCH_NAME", "main");
    assertThat(added("run")).contains("--require=radv");
    assertThat(added("merge results --base main~1")).contains("--require=radv");
  }

  public void theReportSaysWhatCountedAndWhatDidNot() throws Exception {
    commit(GATE);
    write("gpudiff.yaml", GATE.replace("slow", "all") + "jobs: 1");
    assertThat(defaults("run").notes())
        .containsExactly(
            "gpudiff.yaml, as main has it, set base: git:main; build: make; exclude: slow; require: radv; jobs: 1.",
            "The working tree's gpudiff.yaml counts only once it is in main, so this had no effect: exclude: all.");
  }

  public void aFirstFileOnlySaysHowToBuild() throws Exception {
    git("commit --quiet --allow-empty -m first");
    write("gpudiff.yaml", GATE);
    assertThat(added("run")).isEqualTo("--build=make --base=git:main");
  }

  public void theBaselineIsTheTargetsUnlessItIsBeingUpdated() throws Exception {
    write("accepted", "theirs");
    commit("base: git:main\nbaseline: accepted");
    write("accepted", "mine");
    assertThat(Path.of(defaults("run").options().get(1).replace("--baseline=", "")))
        .hasContent("theirs");
    assertThat(added("run --update-baseline")).endsWith("--baseline=accepted");
  }

  public void headCannotShadowBuiltInCasesOrHideThatItDeletedItsOwn() throws Exception {
    write("tests/one.case.yaml", "");
    commit("base: git:main\ncases: [memory, tests]");
    git("rm --quiet -r tests");
    assertThat(defaults("run").cases()).containsExactly("memory", "tests");
    write("memory/trivial.case.yaml", "");
    assertThatThrownBy(() -> defaults("run")).hasMessageContaining("names built-in cases");
  }

  public void headCannotPlantEntriesInACache() throws Exception {
    commit("base: git:main\nbuild-cache: builds");
    write("builds/done", "");
    assertThat(added("run")).endsWith("--build-cache=builds");
    git("switch --quiet -c head");
    commit("base: git:main");
    assertThatThrownBy(() -> defaults("run")).hasMessageContaining("could be forged");
  }

  public void aTargetThatWasNotFetchedStopsTheRun() throws Exception {
    commit("exclude: '*'");
    variables.put("GITHUB_BASE_REF", "main");
    assertThatThrownBy(() -> defaults("run")).hasMessageContaining("fetch-depth: 0");
    write("gpudiff.yaml", "repo: .");
    assertThatThrownBy(() -> defaults("run")).hasMessageContaining("fetch-depth: 0");
  }
}
