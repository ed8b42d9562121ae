package dev.gpudiff.results;

import static dev.gpudiff.results.Evidence.Difference.NONE;
import static dev.gpudiff.results.Evidence.Difference.REPEATABLE;
import static dev.gpudiff.results.Evidence.Difference.VARYING;
import static dev.gpudiff.results.Evidence.Truth.ABSENT;
import static dev.gpudiff.results.Evidence.Truth.CONTRADICTED;
import static dev.gpudiff.results.Evidence.Truth.ENDLESS;
import static dev.gpudiff.results.Evidence.Truth.KNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.results.Conduct.Flaw;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The table of verdicts. */
public class EvidenceTest {
  private static final Conduct RIGHT = wrongIn();
  private static final Conduct UNABLE = new Conduct.Unsupported();
  private static final Conduct CUT = new Conduct.CutShort();
  private static final Conduct BROKEN = new Conduct.Broken();
  private static final Conduct FLAKY = new Conduct.Ran(new BitSet(), Set.of(Flaw.CRASH_OR_HANG));
  private static final Conduct INVALID =
      new Conduct.Ran(new BitSet(), Set.of(Flaw.VALIDATION_ERROR));

  private static Conduct wrongIn(int... bytes) {
    BitSet wrong = new BitSet();
    Arrays.stream(bytes).forEach(wrong::set);
    return new Conduct.Ran(wrong, Set.of());
  }

  @DataProvider
  Object[][] table() {
    return new Object[][] {
      {CONTRADICTED, UNABLE, UNABLE, NONE, "bad-case"},
      {CONTRADICTED, RIGHT, wrongIn(1), REPEATABLE, "bad-case"},
      {KNOWN, UNABLE, UNABLE, NONE, "unsupported"},
      {KNOWN, CUT, CUT, NONE, "unsupported"},
      {KNOWN, CUT, UNABLE, NONE, "unsupported"},
      {KNOWN, RIGHT, CUT, NONE, "unsupported"},
      {KNOWN, RIGHT, wrongIn(1), REPEATABLE, "regression"},
      {KNOWN, RIGHT, wrongIn(1), VARYING, "regression"},
      {KNOWN, UNABLE, wrongIn(1), NONE, "regression"},
      {KNOWN, UNABLE, BROKEN, NONE, "regression"},
      {KNOWN, wrongIn(1), wrongIn(1, 2), REPEATABLE, "regression"},
      {KNOWN, wrongIn(1, 2), wrongIn(3), REPEATABLE, "regression"},
      {KNOWN, wrongIn(1), BROKEN, NONE, "regression"},
      {KNOWN, INVALID, wrongIn(1), REPEATABLE, "regression"},
      {KNOWN, RIGHT, FLAKY, NONE, "regression"},
      {KNOWN, RIGHT, INVALID, NONE, "regression"},
      {KNOWN, RIGHT, UNABLE, NONE, "regression"},
      {ABSENT, RIGHT, BROKEN, NONE, "regression"},
      {KNOWN, wrongIn(1), wrongIn(1), REPEATABLE, "already-failing"},
      {KNOWN, wrongIn(1, 2), wrongIn(2), REPEATABLE, "already-failing"},
      {KNOWN, BROKEN, wrongIn(1), NONE, "already-failing"},
      {KNOWN, INVALID, INVALID, NONE, "already-failing"},
      {ENDLESS, BROKEN, BROKEN, NONE, "already-failing"},
      {KNOWN, wrongIn(1), RIGHT, REPEATABLE, "fixed"},
      {KNOWN, BROKEN, RIGHT, NONE, "fixed"},
      {KNOWN, UNABLE, RIGHT, NONE, "fixed"},
      {KNOWN, RIGHT, RIGHT, VARYING, "unstable"},
      {KNOWN, RIGHT, RIGHT, REPEATABLE, "changed"},
      {ABSENT, RIGHT, RIGHT, REPEATABLE, "changed"},
      {ENDLESS, RIGHT, RIGHT, NONE, "inconclusive"},
      {ENDLESS, BROKEN, RIGHT, NONE, "inconclusive"},
      {KNOWN, RIGHT, RIGHT, NONE, "same"},
      {ABSENT, RIGHT, RIGHT, NONE, "same"},
    };
  }

  @Test(dataProvider = "table")
  public void theFirstRowThatFitsWins(
      Evidence.Truth truth,
      Conduct base,
      Conduct head,
      Evidence.Difference difference,
      String verdict) {
    assertThat(new Evidence(truth, base, head, difference, false).verdict()).hasToString(verdict);
  }

  @Test
  public void aShaderThatWritesNothingProvesNothingButCanStillFail() {
    assertThat(new Evidence(KNOWN, RIGHT, RIGHT, NONE, true).verdict())
        .isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(new Evidence(KNOWN, RIGHT, wrongIn(1), NONE, true).verdict())
        .isEqualTo(Verdict.REGRESSION);
  }

  @Test
  public void aSharedFaultFailsOnlyTheBuildThatMadeBothSides() {
    assertThat(Verdict.ALREADY_FAILING.standing(true)).isEqualTo(Standing.FAILED);
    assertThat(Verdict.ALREADY_FAILING.standing(false)).isEqualTo(Standing.SKIPPED);
  }
}
