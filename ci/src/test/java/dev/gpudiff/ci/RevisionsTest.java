package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ChangedFiles;
import dev.gpudiff.results.Revision;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** The git: side and bisect commits, on a scratch repository whose build is cheap. */
public class RevisionsTest {
  private static final String BUILD =
      "if [ -e broken ]; then echo syntax error; exit 1; fi; echo exec:python3 adapter.py";
  private static final String FAULT = "if constant == 7: layout['pushConstants'][1] += 1";

  private Adapter project;
  private Path scratch;
  private Path cases;

  @BeforeMethod
  void createRepository() throws Exception {
    project = Adapter.create();
    scratch = Invocation.folder();
    project.addCase(6, "");
    cases = project.addCase(7, "").getParent();
    git("init", "--quiet", "--initial-branch=main");
    commit("Start");
  }

  private String git(String... arguments) throws Exception {
    List<String> words =
        new ArrayList<>(List.of("git", "-c", "user.name=t", "-c", "user.email=t@example.org"));
    words.addAll(List.of("-c", "commit.gpgSign=false"));
    words.addAll(List.of(arguments));
    return project.run(words.toArray(String[]::new));
  }

  private String commit(String subject) throws Exception {
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", subject);
    return git("rev-parse", "HEAD");
  }

  private Invocation gpudiff(Object... arguments) {
    List<Object> all = new ArrayList<>(List.of(arguments));
    all.addAll(List.of("--repo", project.folder(), "--build", BUILD));
    all.addAll(List.of("--build-cache", scratch.resolve("builds")));
    return Invocation.of(all.toArray());
  }

  private RunResults results() throws IOException {
    return ResultsJson.read(scratch.resolve("results.json"));
  }

  /** Returns the name, time and content of everything in the checkout and its repository. */
  private List<String> snapshot() throws IOException {
    List<String> entries = new ArrayList<>();
    try (Stream<Path> files = Files.walk(project.folder())) {
      for (Path file : files.sorted().toList()) {
        String content = Files.isDirectory(file) ? "" : Sha256.of(Files.readAllBytes(file));
        entries.add(file + " " + Files.getLastModifiedTime(file) + " " + content);
      }
    }
    return entries;
  }

  @Test
  public void aDeletedCaseIsFoundHoweverItsNameEnds() throws Exception {
    Path respelled = Files.move(cases.resolve("7.case.yaml"), cases.resolve("7.CASE.yml"));
    commit("Rename a case");
    Files.delete(respelled);
    project.write("excuse.Quirk.yml", "");
    project.write("tweak.py", FAULT);
    gpudiff("run", cases, "--base", "git:main", "--device", "swiftshader", "--out", scratch)
        .exits(1);
    assertThat(results().changedFiles())
        .isEqualTo(
            new ChangedFiles(
                List.of("cases/7.CASE.yml"),
                List.of("excuse.Quirk.yml"),
                List.of(),
                List.of(),
                List.of("7")));
  }

  @Test
  public void aChangeCannotHideBehindADeletedCase() throws Exception {
    String fork = git("rev-parse", "HEAD");
    project.write("broken", "");
    commit("Move main on");
    git("checkout", "--quiet", "-b", "feature", fork);
    Files.delete(cases.resolve("7.case.yaml"));
    project.write("excuse.quirk.yaml", "");
    String head = commit("Drop a case");
    project.write("6.py", "# edited");
    project.write("tweak.py", FAULT);
    project.write("cases/6.case.yaml", Adapter.caseText(6));
    List<String> before = snapshot();

    Invocation run =
        gpudiff("run", cases, "--base", "git:main", "--device", "swiftshader", "--out", scratch)
            .exits(1);
    assertThat(run.out()).contains("Base is %.12s (Start), the merge base of main".formatted(fork));
    assertThat(results().results())
        .extracting(CaseResult::verdict)
        .containsExactly(Verdict.SAME, Verdict.REGRESSION);
    assertThat(results().base().revision()).isEqualTo(new Revision(fork, false, List.of()));
    assertThat(results().head().revision()).isEqualTo(new Revision(head, true, List.of()));
    assertThat(results().changedFiles())
        .isEqualTo(
            new ChangedFiles(
                List.of("cases/7.case.yaml"),
                List.of("excuse.quirk.yaml"),
                List.of(),
                List.of(),
                List.of("7")));

    Invocation again =
        gpudiff("run", cases.resolve("7.case.yaml"), "--base", "git:main", "--expect-identical")
            .exits(1);
    assertThat(run.err()).contains("Building the recompiler of the working tree");
    assertThat(again.err()).doesNotContain("Building");
    assertThat(gpudiff("run", cases, "--base", "git:=main").exits(3).err())
        .contains("does not build", "syntax error");
    assertThat(gpudiff("run", cases, "--base", "git:mian").exits(2).err())
        .contains("names no commit");
    assertThat(snapshot()).isEqualTo(before);
  }

  @Test
  public void aLocalMergeNamesWhatItContains() throws Exception {
    List<String> tips = new ArrayList<>();
    for (String branch : List.of("one", "other")) {
      git("checkout", "--quiet", "-b", branch, "main");
      tips.add(commit("Add " + branch));
    }
    git("checkout", "--quiet", "-b", "batch", "main");
    git("merge", "--quiet", "--no-ff", "--no-edit", "one", "other");
    gpudiff("run", cases, "--base", "git:main", "--expect-identical", "--out", scratch).exits(0);
    assertThat(results().head().revision().contains()).containsExactlyInAnyOrderElementsOf(tips);
  }

  @Test
  public void bisectFindsAFaultInsideAMergedBranchPastACommitThatDoesNotBuild() throws Exception {
    String good = git("rev-parse", "HEAD");
    git("checkout", "--quiet", "-b", "feature");
    commit("Prepare");
    project.write("broken", "");
    commit("Break the build");
    git("rm", "--quiet", "broken");
    commit("Mend the build");
    project.write("tweak.py", FAULT);
    String planted = commit("Plant a fault");
    git("checkout", "--quiet", "main");
    git("merge", "--quiet", "--no-ff", "--no-edit", "feature");
    List<String> before = snapshot();

    Path subject = cases.resolve("7.case.yaml");
    assertThat(
            gpudiff(
                    "bisect",
                    "commits",
                    subject,
                    "--good",
                    good,
                    "--bad",
                    "main",
                    "--device",
                    "swiftshader")
                .exits(0)
                .out())
        .containsPattern("Skipped .*Break the build.*does not build")
        .contains("First bad commit: %.12s (Plant a fault)".formatted(planted));
    assertThat(
            gpudiff("bisect", "commits", subject, "--good", "main", "--bad", good).exits(2).err())
        .contains("must come after");
    assertThat(snapshot()).isEqualTo(before);
  }
}
