package dev.gpudiff.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ReferenceInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Verdict;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.util.List;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** What a run says before its report. */
public class RunProgressTest {
  private StringWriter err;
  private Instant now;
  private RunProgress progress;

  @BeforeMethod
  void start() {
    err = new StringWriter();
    now = Instant.EPOCH;
    progress = new RunProgress(100, new PrintWriter(err), () -> now);
  }

  private void finish(String name, Verdict verdict) {
    SideResult side = SideResult.undispatched(SideResult.State.NOT_RUN, "", null);
    progress.step(
        List.of(
            new CaseResult(
                name,
                "",
                "gpu",
                verdict,
                verdict.standing(true),
                "",
                List.of(),
                true,
                ReferenceInfo.finished(0, 0),
                side,
                side,
                List.of(),
                0)));
  }

  @Test
  public void aShortRunSaysNothing() {
    finish("early", Verdict.REGRESSION);
    progress.close();

    assertThat(err.toString()).isEmpty();
  }

  @Test
  public void aLongRunNamesEachFailureOnce() {
    finish("early", Verdict.REGRESSION);
    now = now.plusSeconds(10);
    finish("sound", Verdict.SAME);
    finish("two\nlines", Verdict.REGRESSION);

    assertThat(err.toString().lines())
        .containsExactly(
            "So far, regression: early on gpu", "So far, regression: two lines on gpu");
  }

  @Test
  public void aFloodIsCutShort() {
    now = now.plusSeconds(10);
    for (int index = 0; index < 100; index++) {
      finish("case-" + index, Verdict.REGRESSION);
    }

    assertThat(err.toString().lines()).hasSize(26).endsWith("The report will have the rest.");
  }
}
