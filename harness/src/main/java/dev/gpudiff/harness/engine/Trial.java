package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Conduct;
import dev.gpudiff.results.Evidence;
import dev.gpudiff.results.Evidence.Difference;
import dev.gpudiff.results.Evidence.Truth;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Verdict;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;

/** One case on one device: dispatches both sides as often as it takes to be sure of a verdict. */
final class Trial {
  /** A difference is repeatable once each side has given its value so many times. */
  static final int RUNS_TO_CONFIRM = 4;

  /** Once some bytes are seen to vary, others may only have held still by chance. */
  private static final int RUNS_AMID_RACES = 32;

  private final Oracle oracle;
  private final Sides.Builds builds;
  private final Device device;
  private final Observation base;
  private final Observation head;

  Trial(Oracle oracle, Sides.Builds builds, Device device, Cache cache) {
    this.oracle = oracle;
    this.builds = builds;
    this.device = device;
    base = new Observation(oracle, builds.base(), device, cache);
    head = builds.identical() ? base : new Observation(oracle, builds.head(), device, cache);
  }

  CaseResult conduct(Sides sides, Survey survey, int repeat) {
    long start = System.nanoTime();
    Truth truth = oracle.truth();
    boolean endlessByItsData =
        truth == Truth.ENDLESS
            && oracle.subject().mayNotEnd()
            && builds.head() instanceof Build.Ready;
    if (truth != Truth.CONTRADICTED && !endlessByItsData) {
      dispatch(repeat);
    }
    boolean wroteNothing = head.output().map(oracle::wroteNothing).orElse(false);
    Verdict verdict =
        endlessByItsData
            ? Verdict.INCONCLUSIVE
            : new Evidence(truth, base.conduct(), head.conduct(), difference(), wroteNothing)
                .verdict();
    Explanation explanation = new Explanation(quirksBehindHead(survey), sides);
    if (verdict == Verdict.ALREADY_FAILING && explanation.excusesHead()) {
      verdict = Verdict.QUIRK;
    }
    SideResult baseResult = base.resultFor(builds.base());
    SideResult headResult = head.resultFor(builds.head());
    CaseResult result =
        new CaseResult(
            oracle.subject().name(),
            oracle.subject().hash(),
            device.info().id(),
            verdict,
            sides.standing(verdict),
            explanation.addTo(verdict, Reasons.of(verdict, oracle.info(), baseResult, headResult)),
            explanation.names(),
            !builds.identical(),
            oracle.info(),
            baseResult,
            headResult,
            mismatches(verdict, baseResult, headResult),
            secondsSince(start));
    return Excerpts.addTo(result, oracle, base, head);
  }

  /** Conducts it, and hands over what was seen too. */
  Judge.Judgement judge(Sides sides, Survey survey, int repeat) {
    return new Judge.Judgement(conduct(sides, survey, repeat), base, head);
  }

  /** Only bytes that are wrong in the same way in every run can be a quirk's. */
  private List<Quirk> quirksBehindHead(Survey survey) {
    if (head.conduct() instanceof Conduct.Ran ran
        && ran.isWrong()
        && ran.flaws().isEmpty()
        && !head.varyingBytes().intersects(ran.wrongBytes())
        && builds.head() instanceof Build.Ready ready) {
      return new Replay(survey, oracle, device, ready.binding(), head.output().orElseThrow())
          .explanation();
    }
    return List.of();
  }

  static double secondsSince(long startNanos) {
    return Duration.ofNanos(System.nanoTime() - startNanos).toMillis() / 1000.0;
  }

  private void dispatch(int repeat) {
    for (int round = 1; round <= repeat || needsRound(round); round++) {
      base.runUpTo(round);
      head.runUpTo(round);
    }
  }

  private boolean needsRound(int round) {
    if (base.conduct().isWrong() || head.conduct().isWrong()) {
      return round <= 2;
    }
    boolean races = !base.varyingBytes().isEmpty() || !head.varyingBytes().isEmpty();
    return round <= (races ? RUNS_AMID_RACES : RUNS_TO_CONFIRM) && !steadyDifferences().isEmpty();
  }

  private Difference difference() {
    if (!steadyDifferences().isEmpty()) {
      return Difference.REPEATABLE;
    }
    boolean varied = !base.varyingBytes().isEmpty() || !head.varyingBytes().isEmpty();
    return base != head && varied ? Difference.VARYING : Difference.NONE;
  }

  private BitSet steadyDifferences() {
    return base == head ? new BitSet() : base.steadyDifferences(head);
  }

  private List<Mismatch> mismatches(Verdict verdict, SideResult baseResult, SideResult headResult) {
    return switch (verdict) {
      case BAD_CASE -> oracle.contradictions();
      case REGRESSION -> head.mismatchesBeyond(base);
      case QUIRK, ALREADY_FAILING -> headResult.mismatches();
      case FIXED -> baseResult.mismatches();
      case CHANGED ->
          oracle.contrast(
              steadyDifferences(), base.output().orElseThrow(), head.output().orElseThrow());
      default -> List.of();
    };
  }
}
