package dev.gpudiff.results.baseline;

import static dev.gpudiff.results.SampleRun.RADV;
import static dev.gpudiff.results.Verdict.REGRESSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.results.Comment;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Digest;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.Mutations;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SampleRun;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.merge.Commits;
import dev.gpudiff.results.merge.Merge;
import dev.gpudiff.results.report.DeqpCsv;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.List;
import java.util.Random;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** A baseline accepts one output of one case on one driver, and nothing else. */
public class BaselineTest {
  private static final String OUTPUT = Digest.shortened(Digest.of("intended"));
  private static final String LINE = "lavapipe " + OUTPUT + " a, b";
  private static final String TEXT = "gpudiff-baseline 1\n# Why it is fine.\n" + LINE + "\n";

  private static SampleRun changed() {
    return SampleRun.of("a, b", "c").verdict("a, b", Verdict.CHANGED).output("a, b", "intended");
  }

  private static Conclusion judge(SampleRun run) throws ParseException {
    return Baseline.parse(TEXT).judge(run.build(), Gate.LENIENT);
  }

  @DataProvider
  Object[][] runs() {
    return new Object[][] {
      {changed(), 0},
      {changed().output("a, b", "another"), 1},
      {changed().verdict("c", Verdict.CHANGED).output("c", "intended"), 1},
      {changed().on(RADV), 1},
      {changed().on(SampleRun.device("lavapipe", "models", DeviceInfo.Kind.SIMULATED)), 1},
    };
  }

  @Test(dataProvider = "runs")
  public void onlyThePinnedOutputPasses(SampleRun run, int exitCode) throws ParseException {
    assertThat(judge(run).decision().exitCode()).isEqualTo(exitCode);
  }

  @Test
  public void aSideThatIsWrongOnlySometimesCannotBeAccepted() {
    RunResults run = changed().build();
    SideResult flaky =
        new SideResult(SideResult.State.WRONG, "", null, 2, 1, OUTPUT, false, 1, List.of());
    RunResults results = run.withResults(List.of(run.results().get(0).withHead(flaky)));
    assertThat(Baseline.EMPTY.updatedBy(results, Gate.LENIENT).text())
        .isEqualTo(Baseline.EMPTY.text());
  }

  @Test
  public void staleLinesAreReported() throws ParseException {
    assertThat(judge(changed()).run().notes()).isEmpty();
    assertThat(judge(changed().shard(2, 2)).run().notes()).isEmpty();
    Conclusion mended = judge(SampleRun.of("a, b"));
    assertThat(mended.run().notes())
        .containsExactly("Stale baseline line 3, which no result matches: " + LINE);
    assertThat(mended.improved()).containsExactly("a, b@lavapipe");
    assertThat(mended.decision().exitCode()).isZero();
    assertThat(judge(SampleRun.of("c")).run().notes())
        .singleElement()
        .asString()
        .endsWith("a, b (line 3)");
  }

  @Test
  public void anUpdateTouchesOnlyWhatRan() throws ParseException {
    Baseline baseline = Baseline.parse(TEXT + "radv crashed c\n");
    RunResults run =
        SampleRun.of("a, b", "c").verdict("c", REGRESSION).output("c", "intended").build();
    assertThat(baseline.updatedBy(run, Gate.LENIENT).text())
        .isEqualTo(
            "gpudiff-baseline 1\n# Why it is fine.\nradv crashed c\nlavapipe " + OUTPUT + " c\n");
  }

  @Test
  public void untrustedResultsDoNotEnter() throws Exception {
    Merge merge = new Merge();
    merge.addPasted(changed().comment(), Comment.NONE);
    RunResults pasted = merge.join(Commits.ANY);
    assertThat(Baseline.EMPTY.updatedBy(pasted, Gate.LENIENT).text()).doesNotContain(LINE);
    assertThat(
            Baseline.EMPTY
                .updatedBy(pasted, new Gate(false, Gate.Modules.ANY, List.of(), true))
                .text())
        .contains(LINE);
  }

  @Test
  public void theCsvFilesFollowIt() throws Exception {
    Path folder = Files.createTempDirectory(Path.of("target"), "csv");
    SampleRun run =
        SampleRun.of("a, b", "=c\n", "d", "e", "f")
            .verdict("a, b", Verdict.CHANGED)
            .output("a, b", "intended")
            .verdict("=c\n", REGRESSION)
            .verdict("e", Verdict.UNSTABLE)
            .verdict("f", Verdict.UNSUPPORTED);
    DeqpCsv.write(
        Baseline.parse(TEXT + "lavapipe hung d").judge(run.build(), Gate.LENIENT), folder);
    assertThat(Files.readAllLines(folder.resolve("results.csv")))
        .containsExactly(
            "%3Dc%0A@lavapipe,Fail,0.250",
            "a%2C b@lavapipe,ExpectedFail,0.250",
            "d@lavapipe,UnexpectedImprovement(Pass),0.250",
            "e@lavapipe,Flake,0.250",
            "f@lavapipe,Skip,0.250");
    assertThat(Files.readAllLines(folder.resolve("failures.csv")))
        .containsExactly("%3Dc%0A@lavapipe,Fail", "d@lavapipe,UnexpectedImprovement(Pass)");
  }

  @DataProvider
  Object[][] malformed() {
    return new Object[][] {
      {LINE, 1, "starts with"},
      {"# Old.\ngpudiff-baseline 2", 2, "has format 2"},
      {TEXT + "lavapipe c", 4, "a driver, an output and a case"},
      {TEXT + "lavapipe 0123 c", 4, "16 hex digits"},
    };
  }

  @Test(dataProvider = "malformed")
  public void aMalformedLineIsNamed(String text, int line, String complaint) {
    assertThatThrownBy(() -> Baseline.parse(text))
        .hasMessageContaining(complaint)
        .isInstanceOfSatisfying(
            ParseException.class, error -> assertThat(error.getErrorOffset()).isEqualTo(line));
  }

  @Test
  public void noDamageAcceptsAnotherOutput() {
    RunResults other = changed().output("a, b", "another").build();
    Random random = new Random(3);
    for (int round = 0; round < 1000; round++) {
      String damaged = Mutations.of(TEXT, random);
      try {
        assertThat(Baseline.parse(damaged).judge(other, Gate.LENIENT).decision().exitCode())
            .isOne();
      } catch (ParseException e) {
        assertThat(e.getErrorOffset()).isBetween(1, (int) damaged.lines().count());
      }
    }
  }
}
