package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Part;
import dev.gpudiff.harness.judge.Judgement;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One subject, tried on one device.
 *
 * @param build head's
 * @param notes what the run's reports should say of it
 * @param problems what kept it from being tested
 * @param sideFile the text that repeats a pair's failure
 */
public record Trial(
    Bench bench,
    Sides sides,
    Optional<Build> baseBuild,
    Build build,
    Judgement judgement,
    CaseResult result,
    List<String> notes,
    List<RunResults.Problem> problems,
    Optional<String> sideFile) {
  public Oracle oracle() {
    return judgement.oracle();
  }

  /**
   * Returns a trial in which each side has one module or none, for work on a failure: this one, or
   * if a side left parts out, that of the worst part alone.
   */
  public Trial whole() {
    List<Map.Entry<Part, Judgement>> parts = judgement.parts().worstFirst();
    if (parts.isEmpty()
        || Stream.concat(baseBuild.stream(), Stream.of(build))
            .noneMatch(Build.Split.class::isInstance)) {
      return this;
    }
    Case alone = oracle().guest().only(List.of(parts.get(0).getKey()));
    return bench.judge(Oracle.of(alone.asOneWhole()), sides);
  }
}
