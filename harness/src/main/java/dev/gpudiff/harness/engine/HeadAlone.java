package dev.gpudiff.harness.engine;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;

/** With no base, a wrong head has no excuse, and a case that has no truth shows nothing. */
public final class HeadAlone implements Review {
  /** Stands for the side that is not there. */
  static final SideResult NO_BASE =
      SideResult.undispatched(SideResult.State.NOT_RUN, "there is no base", null);

  @Override
  public SideInfo base(Sides sides) {
    return new SideInfo("none", false);
  }

  @Override
  public CaseResult revise(Judge.Judgement judgement, DeviceInfo device) {
    CaseResult result = judgement.result();
    return ruling(judgement).on(result, NO_BASE, result.head(), false);
  }

  private static Ruling ruling(Judge.Judgement judgement) {
    CaseResult result = judgement.result();
    if (result.verdict() == Verdict.ALREADY_FAILING || result.verdict() == Verdict.QUIRK) {
      return new Ruling(
          Verdict.ALREADY_FAILING, Standing.FAILED, "head " + Reasons.account(result.head()));
    }
    if (result.verdict() == Verdict.SAME && !judgement.head().oracle().canJudge()) {
      return new Ruling(Verdict.INCONCLUSIVE, "there is no base, no reference and no expect");
    }
    return Ruling.of(result);
  }
}
