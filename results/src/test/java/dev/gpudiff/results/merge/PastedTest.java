package dev.gpudiff.results.merge;

import static dev.gpudiff.results.SampleRun.HEAD;
import static dev.gpudiff.results.SampleRun.NVIDIA;
import static dev.gpudiff.results.SampleRun.side;
import static dev.gpudiff.results.Verdict.REGRESSION;
import static dev.gpudiff.results.merge.Merges.CURRENT;
import static dev.gpudiff.results.merge.Merges.cells;
import static dev.gpudiff.results.merge.Merges.merge;
import static dev.gpudiff.results.merge.Merges.mergeFor;
import static dev.gpudiff.results.merge.Merges.report;
import static dev.gpudiff.results.merge.Merges.requiring;
import static dev.gpudiff.results.merge.Merges.saved;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.Comment;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.Mutations;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SampleRun;
import dev.gpudiff.results.Tally;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.baseline.Baseline;
import dev.gpudiff.results.report.MarkdownReport;
import dev.gpudiff.results.report.Paste;
import dev.gpudiff.results.report.Privacy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Comments add failures freely, and vouch for a driver only when trusted. */
public class PastedTest {
  private static SampleRun run() {
    return SampleRun.of("a", "b", "c");
  }

  private static String why(RunResults merged, boolean trustPasted) {
    return String.join("\n", requiring("nvidia", trustPasted).decide(merged).reasons());
  }

  @Test
  public void aCommentGivesTheVerdictsOfItsRun() throws Exception {
    SampleRun volunteer =
        run().on(NVIDIA).verdict("b", REGRESSION).verdict("c", Verdict.UNSUPPORTED);
    String comment = "Here you go:\r\n\r\n" + volunteer.comment().replace("\n", "\r\n") + "Thanks!";
    assertThat(cells(merge(run(), comment))).isEqualTo(cells(merge(run(), volunteer)));
    assertThat(merge(comment, comment).tally()).isEqualTo(new Tally(1, 1, 1));
  }

  @Test
  public void onlyTrustSatisfiesARequirementHoweverOftenItIsMerged() throws Exception {
    RunResults merged = merge(run(), run().on(NVIDIA).comment());
    for (RunResults results :
        List.of(merged, merge(saved(merged)), merge(saved(merge(saved(merged))), run()))) {
      assertThat(why(results, false)).contains("--trust-pasted");
      assertThat(why(results, true)).isEmpty();
    }
  }

  @Test
  public void aResultFileGivenAsPastedIsNotTrusted() throws Exception {
    Merge merge = new Merge();
    merge.addPasted(merge(run().on(NVIDIA)), Comment.NONE);
    assertThat(why(merge.join(Commits.ANY), false)).contains("--trust-pasted");
  }

  @DataProvider
  Object[][] notEnough() {
    return new Object[][] {
      {run().on(NVIDIA).edited("b"), "other versions"},
      {SampleRun.of("a", "b").on(NVIDIA), "no result file holds"},
      {run().on(NVIDIA).shard(1, 2), "shard 2/2 is missing"},
      {run().on(NVIDIA).problem("nvidia", "retired"), "nvidia: retired"},
      {run().on(NVIDIA).head(side("builtin", "c".repeat(40))), "stale"},
      {run().on(NVIDIA).head(side("builtin:none", HEAD)), "stale"},
    };
  }

  @Test(dataProvider = "notEnough")
  public void trustDoesNotMakeUpForAnotherRun(SampleRun volunteer, String why) throws Exception {
    assertThat(why(merge(run(), volunteer.comment()), true)).contains(why);
  }

  @Test
  public void aCommentCannotStandInForAMissingShardOrForStaleFiles() throws Exception {
    assertThat(report(merge(run().shard(1, 2), run().shard(2, 2).comment())))
        .contains("lavapipe: shard 2/2 is missing");
    assertThat(
            report(mergeFor(CURRENT, run().head(side("builtin", "c".repeat(40))), run().comment())))
        .contains("every result file is stale");
  }

  @Test
  public void aCommentOfAFileAddsNothingUnlessItIsWorse() throws Exception {
    SampleRun failing = run().verdict("a", REGRESSION);
    assertThat(merge(failing, failing.comment(), run().comment())).isEqualTo(merge(failing));
    assertThat(cells(merge(run(), failing.comment())))
        .contains("a@lavapipe same", "a@lavapipe-pasted regression");
  }

  @Test
  public void aCommentThatWasCutLosesNoFailure() throws Exception {
    SampleRun volunteer = SampleRun.ofSize(3000).on(NVIDIA).reason("\u00e9<>".repeat(300));
    IntStream.range(0, 2500)
        .forEach(index -> volunteer.verdict(SampleRun.name(index), Verdict.CHANGED));
    volunteer.verdict(SampleRun.name(2999), REGRESSION);
    String comment = volunteer.comment();
    assertThat(comment.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8))
        .hasSizeLessThan(65_536);

    RunResults merged = merge(SampleRun.ofSize(3000), comment, comment);
    assertThat(merged.tally()).isEqualTo(new Tally(3499, 2501, 0));
    assertThat(merged.on(NVIDIA)).noneMatch(result -> result.verdict() == Verdict.SAME);
    assertThat(cells(merged)).contains(SampleRun.name(2999) + "@nvidia regression");
    assertThat(
            Baseline.EMPTY
                .updatedBy(merged, requiring("nvidia", true))
                .judge(merged, Gate.LENIENT)
                .decision()
                .exitCode())
        .isOne();
  }

  @Test
  public void devicesThatDoNotFitAreAProblem() throws Exception {
    DeviceInfo[] many =
        IntStream.range(0, 60)
            .mapToObj(
                index ->
                    SampleRun.device("gpu" + index, "\u4e2d".repeat(500), DeviceInfo.Kind.REAL))
            .toArray(DeviceInfo[]::new);
    String comment = run().on(many).verdict("a", Verdict.UNSTABLE).comment();
    assertThat(comment.getBytes(StandardCharsets.UTF_8)).hasSizeLessThan(65_536);
    assertThat(report(merge(comment))).contains("not all devices fit");
  }

  @Test
  public void aDamagedReportHidesNoOtherAndAQuotedOneIsIgnored() throws Exception {
    String comment = run().comment();
    String cut = comment.substring(0, comment.indexOf("<details>"));
    assertThat(read(cut + comment))
        .satisfiesExactly(
            whole -> assertThat(whole).isEqualTo("whole"),
            why -> assertThat(why).contains("whole of report.md"));
    assertThat(read(comment.replace("\"gpudiff\":1", "\"gpudiff\":2") + comment))
        .satisfiesExactly(
            whole -> assertThat(whole).isEqualTo("whole"),
            why -> assertThat(why).contains("format 2"));
    assertThat(read(comment.replaceAll("(?m)^", "> "))).isEmpty();
    assertThat(read("What is this?\n<!-- gpudiff-report -->\nThanks")).isEmpty();
    assertThat(read(MarkdownReport.comment(Conclusion.of(merge(comment), Gate.LENIENT)))).isEmpty();
  }

  private static List<String> read(String comment) {
    List<String> damage = new ArrayList<>();
    List<Paste> whole = Paste.in(comment, damage::add);
    return Stream.concat(whole.stream().map(paste -> "whole"), damage.stream()).toList();
  }

  @Test
  public void aFloodOfCommentsPushesNoFailureOut() throws Exception {
    Merge merge = new Merge();
    merge.add(run().build());
    String passing = run().on(NVIDIA).comment();
    IntStream.range(0, 300).forEach(id -> merge.addPasted(passing, new Comment("a" + id, "" + id)));
    assertThat(Gate.LENIENT.decide(merge.join(CURRENT)).exitCode()).isZero();

    merge.addPasted(run().on(NVIDIA).verdict("b", REGRESSION).comment(), new Comment("z", "#900"));
    assertThat(Gate.LENIENT.decide(merge.join(CURRENT)).exitCode()).isOne();
    merge.dismiss("900");
    assertThat(Gate.LENIENT.decide(merge(saved(merge.join(CURRENT)))).exitCode()).isZero();
  }

  @Test
  public void aCommentCannotTakeTheIdOfADeviceThatWouldNotStart() throws Exception {
    RunResults merged =
        merge(run().problem("nvidia", "would not start"), run().on(NVIDIA).comment());
    assertThat(Gate.LENIENT.decide(merged).exitCode()).isEqualTo(3);
  }

  @Test
  public void pastedTextIsBounded() throws Exception {
    String comment =
        run()
            .on(NVIDIA)
            .verdict("b", REGRESSION)
            .comment()
            .replace("RTX 3060\"", "x\\n::error::" + "y".repeat(9000) + "\"")
            .replace("\"the reason\"", "\"::stop-commands::\\u001b[2J\"");
    assertThat(report(merge(comment)).lines())
        .allMatch(line -> line.length() < 400)
        .noneMatch(line -> line.startsWith("::") || line.contains("\u001b"));
  }

  @Test
  public void aDamagedCopyIsNamedAndCanDoNothingButFail() throws Exception {
    String comment = run().on(NVIDIA).verdict("b", REGRESSION).comment();
    String copy = comment.lines().filter(line -> line.startsWith("{")).findFirst().orElseThrow();
    Random random = new Random(5);
    int named = 0;
    for (int round = 0; round < 600; round++) {
      String damaged = Mutations.of(copy, random);
      RunResults merged = merge(run(), comment.replace(copy, damaged));
      assertThat(Gate.LENIENT.decide(merged).exitCode())
          .as(damaged)
          .isEqualTo(merged.tally().failed() > 0 ? 1 : 0);
      assertThat(report(merged)).endsWith("skipped").doesNotContain("dev.gpudiff", "java.");
      assertThat(MarkdownReport.comment(Privacy.here().of(Conclusion.of(merged, Gate.LENIENT))))
          .contains("GPUs tested");
      named += report(merged).startsWith("Not counted") ? 1 : 0;
    }
    assertThat(named).isBetween(150, 590);
  }
}
