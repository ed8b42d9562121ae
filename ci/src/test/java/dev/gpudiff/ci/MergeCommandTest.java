package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.Excerpt;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** Merges real runs, as a workflow and a maintainer do. */
public class MergeCommandTest {
  private static final String SIMULATED = "simulated:amd-windows";

  private Path folder;
  private Path whole;
  private Path shards;
  private Path comment;
  private Path baseline;

  /** The simulated driver gets one of the two cases wrong, since head lacks the workaround. */
  private static Invocation run(Object... options) {
    Stream<Object> common =
        Stream.of(
            "run",
            "changes/mul-lo-u16/masked-factors",
            "changes/mul-lo-u16/whole-registers",
            "--base",
            "builtin",
            "--head",
            "builtin:-keep-multiply-factors",
            "--device",
            "swiftshader",
            "--timeout",
            120);
    return Invocation.of(Stream.concat(common, Stream.of(options)).toArray());
  }

  @BeforeClass
  void runWholeAndInShards() throws IOException {
    folder = Invocation.folder();
    whole = folder.resolve("whole");
    shards = folder.resolve("shards");
    baseline = folder.resolve("accepted.txt");
    run("--device", SIMULATED, "--out", whole, "--baseline", baseline, "--update-baseline")
        .exits(0);
    run("--shard", "1/2", "--out", shards.resolve("1")).exits(0);
    run("--shard", "2/2", "--out", shards.resolve("2")).exits(0);
    comment =
        Files.writeString(
            folder.resolve("comment.md"),
            Files.readString(whole.resolve("report.md")).replace("\n", "\r\n"),
            StandardCharsets.UTF_16);
  }

  private static List<String> verdicts(Path out) throws IOException {
    return ResultsJson.read(out.resolve("results.json")).results().stream()
        .map(result -> result.label() + " " + result.verdict())
        .toList();
  }

  @Test
  public void shardsAndACommentGiveTheVerdictsOfTheWholeRun() throws IOException {
    Path out = folder.resolve("merged");
    Path summary = Files.writeString(folder.resolve("summary.md"), "Earlier text\n");
    assertThat(
            Invocation.of("merge", comment, shards, "--out", out, "--summary", summary)
                .exits(1)
                .lastLine())
        .isEqualTo("3 passed, 1 failed, 0 skipped");
    assertThat(verdicts(out)).containsExactlyInAnyOrderElementsOf(verdicts(whole));
    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder(
            "results.json", "junit.xml", "report.md", "report.html", "results.csv", "failures.csv");
    assertThat(summary)
        .content()
        .startsWith("Earlier text\n### gpudiff: Failed")
        .contains("simulated, pasted");
    Invocation.of("merge", out, "--baseline", baseline).exits(0);
  }

  @Test
  public void aFailureCarriesItsBytesAndItsListing() throws IOException {
    Excerpt excerpt =
        ResultsJson.read(whole.resolve("results.json")).results().stream()
            .flatMap(result -> Stream.ofNullable(result.excerpt()))
            .findFirst()
            .orElseThrow();
    assertThat(excerpt.listing()).anyMatch(line -> line.text().startsWith("v_mul_lo_u16"));
    assertThat(excerpt.windows().get(0).wanted()).startsWith("01000000");
    assertThat(excerpt.windows().get(0).actual()).startsWith("0100feff");
  }

  @Test
  public void aPrivateCaseLeavesItsCodeInNoFile() throws IOException {
    String yaml =
        """
        memory: {out: {size: 4}}
        user-data: [{address: out}]
        expect: {out: {u32: [1]}}
        code: |
          v_mov_b32 v1, 0
          %s v2, 5
          global_store_dword v1, v2, s[0:1]
          s_endpgm
        """;
    Path cases = Invocation.folder();
    Files.writeString(cases.resolve("open.case.yaml"), yaml.formatted("v_not_b32"));
    Files.writeString(
        cases.resolve("game.case.yaml"), "private: true\n" + yaml.formatted("v_bfrev_b32"));
    Path out = folder.resolve("private");
    Invocation.of("run", cases, "--device", "swiftshader", "--out", out).exits(1);
    for (String name : List.of("report.html", "report.md", "results.json", "junit.xml")) {
      assertThat(out.resolve(name)).content().contains("v_not_b32").doesNotContain("v_bfrev_b32");
    }
  }

  @Test
  public void whatIsLackingExitsThree() throws IOException {
    assertThat(Invocation.of("merge", shards.resolve("1")).exits(3).out())
        .contains("shard 2/2 is missing");
    assertThat(Invocation.of("merge", shards, "--require", "radv").exits(3).out())
        .contains("no results from it");
    assertThat(Invocation.of("merge", shards, "--head", "0123abc").exits(3).out())
        .contains("Stale");
    assertThat(Invocation.of("merge", Invocation.folder(), shards).exits(3).out())
        .contains("no results below");
  }

  @Test
  public void gitHubsListOfCommentsIsPasted() throws IOException {
    String report = Files.readString(whole.resolve("report.md"));
    Path list = folder.resolve("comments.json");
    Files.writeString(list, page("Looks good") + page(report));
    Object[] requiring = {
      "merge", "--pasted", list, "--baseline", baseline, "--require", "swiftshader"
    };
    assertThat(Invocation.of(requiring).exits(3).out()).contains("--trust-pasted");
    Invocation.of(Stream.concat(Stream.of(requiring), Stream.of("--trust-pasted")).toArray())
        .exits(0);

    Files.writeString(list, page("Looks good") + page(report.substring(0, report.length() - 99)));
    assertThat(Invocation.of("merge", shards, "--pasted", list).exits(0).out())
        .contains("comment 2", "damaged");
  }

  private static String page(String body) {
    return ResultsJson.toJson(List.of(Map.of("body", body)));
  }

  @Test
  public void badInputExitsTwo() throws IOException {
    Path cut =
        Files.writeString(
            folder.resolve("cut.json"),
            Files.readString(whole.resolve("results.json")).substring(0, 9000));
    assertThat(Invocation.of("merge", cut).exits(2).err()).contains("cut.json", "ends too early");
    assertThat(Invocation.of("merge", baseline).exits(2).err()).contains("holds no results");
    assertThat(Invocation.of("merge", folder.resolve("absent")).exits(2).err())
        .contains("no such file");
    assertThat(Invocation.of("merge", shards, "--head", "main").exits(2).err())
        .contains("git rev-parse");
    assertThat(Invocation.of("merge", shards, "--baseline", comment).exits(2).err())
        .contains("comment.md:1");
    assertThat(Invocation.of("merge", shards, "--update-baseline").exits(2).err())
        .contains("--baseline");
  }
}
