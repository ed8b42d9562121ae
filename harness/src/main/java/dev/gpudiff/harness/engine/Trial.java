package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.judge.Judgement;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import java.util.List;

/**
 * One subject, tried on one device.
 *
 * @param build head's
 * @param notes what the run's reports should say of it
 * @param problems what kept it from being tested
 */
public record Trial(
    Bench bench,
    Sides sides,
    Build build,
    Judgement judgement,
    CaseResult result,
    List<String> notes,
    List<RunResults.Problem> problems) {
  public Oracle oracle() {
    return judgement.oracle();
  }
}
