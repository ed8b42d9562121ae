package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;
import tools.jackson.databind.json.JsonMapper;

/** The logic of the workflows. */
public class WorkflowScriptsTest {
  private static final String HEAD = "a".repeat(40);
  private static final String MARKER = "<!-- gpudiff-merge -->";
  private static final String PULL =
      """
      {"number": 7, "base": {"sha": "tip"}, "head": {"sha": "%s", "repo": {"full_name": "%s"}}}""";

  private FakeGitHub github;

  @BeforeMethod
  void makeGitHub() throws IOException {
    github = new FakeGitHub();
  }

  /** Returns these variables, and a gpudiff that prints its arguments and exits with a code. */
  private Map<String, String> withGpudiff(int exitCode, Map<String, String> variables)
      throws IOException {
    Map<String, String> all = new HashMap<>(variables);
    String body = "printf '[%s]' \"$@\"; exit " + exitCode;
    all.put("GPUDIFF", Scripts.write(github.path("gpudiff"), body).toString());
    return all;
  }

  @Test
  public void aPullRequestIsFoundByItsHeadOnAnyPage() throws IOException {
    github.serves(
        "pulls",
        "[" + PULL.formatted("other", "us/gpudiff") + "][" + PULL.formatted(HEAD, "x/y") + "]");
    github.serves("compare/tip..." + HEAD, "{\"merge_base_commit\": {\"sha\": \"branched\"}}");
    assertThat(github.run(Map.of(), "pull", HEAD).exits(0).out().lines())
        .containsExactly("number=7", "head=" + HEAD, "base=branched", "fork=true");
    assertThat(github.run(Map.of(), "pull", "b".repeat(40)).exits(0).out()).isEmpty();
    github.run(Map.of(), "pull", "../7").exits(2);
  }

  @Test
  public void aRunStaysWithItsCommitAfterAPush() throws IOException {
    github.serves("pulls/7", PULL.formatted("newer", "us/gpudiff"));
    github.serves("compare/tip..." + HEAD, "{\"merge_base_commit\": {\"sha\": \"branched\"}}");
    assertThat(github.run(Map.of(), "pull", "7", HEAD).exits(0).out().lines())
        .contains("head=" + HEAD, "fork=false");
  }

  @Test
  public void thePlanHasEachShardOfEachDevice() throws IOException {
    assertThat(github.run(Map.of(), "plan").exits(0).out())
        .contains("{\"name\":\"simulated-2\",\"device\":\"simulated:*\",\"shard\":\"2/2\"}")
        .contains("\"emulated:radv\",\"shard\":\"1/2\",\"mesa\":\"trixie-backports\"}")
        .contains("emulated-radv-1", "lavapipe-1", "swiftshader-2", "self-hosted=[]");
    assertThat(github.run(Map.of("SHARDS", "0"), "plan").exits(2).err()).contains("1 to 99");
    github.run(Map.of("RUNNERS", "radv,nvidia"), "plan").exits(2);
  }

  @Test
  public void aForkGetsASelfHostedRunnerOnlyBehindReviewers() throws IOException {
    String job = "self-hosted=[{\"name\":\"gpu-radv\",\"driver\":\"radv\"}]";
    Map<String, String> fork = Map.of("RUNNERS", "radv", "FORK", "true");
    assertThat(github.run(Map.of("RUNNERS", "radv", "FORK", "false"), "plan").out().lines())
        .contains(job, "environment=");
    assertThat(github.run(fork, "plan").exits(0).out()).doesNotContain("gpu-radv");

    github.serves("environments/fork-gpus", "{\"protection_rules\": [{\"type\": \"wait_timer\"}]}");
    assertThat(github.run(fork, "plan").exits(0).out()).doesNotContain("gpu-radv");

    github.serves(
        "environments/fork-gpus",
        "{\"protection_rules\": [{\"type\": \"required_reviewers\", \"reviewers\": [{}]}]}");
    assertThat(github.run(fork, "plan").out().lines()).contains(job, "environment=fork-gpus");
  }

  @Test
  public void theActionsInputsReachGpudiffAsTheyAre() throws IOException {
    Map<String, String> inputs =
        Map.of(
            "OUT", "out",
            "BASE", "",
            "HEAD", "exec:my tool $x",
            "DEVICES", "*\nradv\n",
            "CASES", "my cases");
    assertThat(github.run(withGpudiff(1, inputs), "run").exits(1).out())
        .isEqualTo(
            "[run][--out][out][--head=exec:my tool $x][--device=*][--device=radv][my cases]");
  }

  @Test
  public void theLatestRunsResultsAreCollected() throws IOException {
    github.serves("issues/7/comments", "[]");
    github.serves(
        "actions/workflows/matrix.yml/runs", "{\"workflow_runs\": [{\"id\": 12}, {\"id\": 9}]}");
    github.serves("actions/runs/12/artifacts", "{\"artifacts\": [{\"name\": \"results-a\"}]}");
    github.write("artifacts/results-a/results.json", "{}");
    github.run(Map.of(), "collect", "7", HEAD, "all").exits(0);
    assertThat(github.changes()).containsExactly("run download 12");
    assertThat(github.path("all/jobs/results-a/results.json")).exists();
    assertThat(github.path("all/comments.json")).hasContent("[]");
  }

  @Test
  public void aHiddenCommentIsDismissed() throws IOException {
    github.serves("issues/7/comments", "[]");
    github.serves("actions/workflows/matrix.yml/runs", "{\"workflow_runs\": []}");
    String page =
        """
  {"data": {"repository": {"pullRequest": {"comments": {"nodes": [{"url": "%s", "isMinimized": %s}]}}}}}""";
    github.write(
        "api/graphql.json", page.formatted("shown", false) + page.formatted("hidden", true));
    github.run(Map.of(), "collect", "7", HEAD, "all").exits(0);
    assertThat(github.run(withGpudiff(0, Map.of("BASE", "b", "HEAD", "h")), "merge", "all").out())
        .contains("[--dismiss=hidden]")
        .doesNotContain("shown");
  }

  @Test
  public void aJobThatLeftNoResultsFailsTheGate() throws IOException {
    github.write("all/jobs/results-a/results.json", "{}");
    Map<String, String> one = Map.of("BASE", "b", "HEAD", "h", "JOBS", "a", "REQUIRE", "radv anv");
    assertThat(github.run(withGpudiff(0, one), "merge", "all").exits(0).out())
        .contains("[--pasted][all/comments.json]", "[--require=radv][--require=anv]")
        .doesNotContain("--trust-pasted");

    Map<String, String> two =
        Map.of("BASE", "b", "HEAD", "h", "JOBS", "a lost", "GITHUB_STEP_SUMMARY", "summary");
    github.run(withGpudiff(0, two), "merge", "all").exits(3);
    assertThat(github.path("summary")).content().contains("the job lost left no results");
    github.run(withGpudiff(1, two), "merge", "all").exits(1);
  }

  private String comment(String report, String existingComments) throws IOException {
    github.write("all/matrix/report.md", report);
    github.write("all/run", "12");
    github.serves("issues/7/comments", existingComments);
    github.run(Map.of(), "comment", "7", "all").exits(0);
    return JsonMapper.shared().readTree(github.path("sent")).get("body").asString();
  }

  @Test
  public void thereIsOneCommentAndItIsNeverSomeoneElses() throws IOException {
    String page = "[{\"id\": %d, \"user\": {\"login\": \"%s\"}, \"body\": \"" + MARKER + "\"}]";
    String copied = page.formatted(1, "visitor");
    String report = MARKER + "\n\"é\" `x` $(y) \\n";
    assertThat(comment(report, copied)).startsWith(report).contains("runs/12#artifacts");
    comment(report, copied + page.formatted(2, "github-actions[bot]"));
    assertThat(github.changes())
        .containsExactly(
            "POST repos/us/gpudiff/issues/7/comments", "PATCH repos/us/gpudiff/issues/comments/2");
  }

  @Test
  public void aFullCommentDropsItsFooter() throws IOException {
    String report = "x".repeat(65_500);
    assertThat(comment(report, "[]")).isEqualTo(report);
  }

  @Test
  public void nothingIsPostedWhenTheCommentsCannotBeRead() throws IOException {
    github.write("all/matrix/report.md", MARKER);
    assertThat(github.run(Map.of(), "comment", "7", "all").exitCode()).isNotZero();
    assertThat(github.changes()).isEmpty();
  }
}
