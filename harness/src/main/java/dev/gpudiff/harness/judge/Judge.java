package dev.gpudiff.harness.judge;

import static dev.gpudiff.results.Verdict.ALREADY_FAILING;
import static dev.gpudiff.results.Verdict.BAD_CASE;
import static dev.gpudiff.results.Verdict.CHANGED;
import static dev.gpudiff.results.Verdict.FIXED;
import static dev.gpudiff.results.Verdict.INCONCLUSIVE;
import static dev.gpudiff.results.Verdict.QUIRK;
import static dev.gpudiff.results.Verdict.REGRESSION;
import static dev.gpudiff.results.Verdict.SAME;
import static dev.gpudiff.results.Verdict.UNSTABLE;
import static dev.gpudiff.results.Verdict.UNSUPPORTED;

import dev.gpudiff.harness.judge.Finding.Ground;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Verdict;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The only maker of verdicts: a pure function of a reference and two observations. A change of
 * behaviour fails unless it mends something, and what base does and head does not is a regression.
 */
public final class Judge {
  /**
   * What the user's choice of sides means for a fault that both have.
   *
   * @param bothBuiltIn whether both are the built-in recompiler, whose every fault is its own
   * @param quirkExcuses whether quirks explain head's wrong bytes, and head is not to blame for
   *     them
   */
  public record Terms(boolean bothBuiltIn, boolean quirkExcuses) {
    /** Two recompilers from outside, and no quirk. */
    public static final Terms PLAIN = new Terms(false, false);
  }

  /** How far a side came. */
  private enum Reach {
    UNTRIED,
    DECLINED,
    CUT_SHORT,
    BROKE,
    OUTPUT
  }

  private final Oracle oracle;
  private final Observation head;
  private final Terms terms;

  private Judge(Oracle oracle, Observation head, Terms terms) {
    this.oracle = oracle;
    this.head = head;
    this.terms = terms;
  }

  /** Judges head against base and the reference; with no base, against the reference alone. */
  public static Finding judge(
      Oracle oracle, Optional<Observation> base, Observation head, Terms terms) {
    if (oracle.isContradicted()) {
      return Finding.of(BAD_CASE);
    }
    Judge judge = new Judge(oracle, head, terms);
    Finding finding = base.map(judge::against).orElseGet(judge::alone);
    if (finding.verdict() == ALREADY_FAILING && terms.quirkExcuses() && !head.misbehaved()) {
      return judge.ofWrongBytes(QUIRK);
    }
    boolean passes = finding.verdict() == SAME || finding.verdict() == FIXED;
    return passes && !oracle.ends() ? Finding.of(INCONCLUSIVE) : finding;
  }

  /**
   * Judges sides by their modules alone.
   *
   * @param identical whether they gave the same module and layout, or failed to in the same way
   */
  public static Verdict ofModules(SideResult head, boolean identical) {
    if (!identical) {
      return CHANGED;
    }
    if (Observation.of(head).misbehaved()) {
      return ALREADY_FAILING;
    }
    return head.module() == null ? UNSUPPORTED : SAME;
  }

  /**
   * Returns which of a pair's sets of inputs gives its verdict: the first of the worst. A set that
   * shows nothing counts only if all do, so that it hides neither a difference nor an agreement.
   */
  public static int decidingSet(List<Verdict> verdicts) {
    List<Verdict> last = List.of(FIXED, UNSTABLE, SAME, INCONCLUSIVE, UNSUPPORTED);
    return verdicts.indexOf(
        Collections.min(
            verdicts,
            Comparator.<Verdict>comparingInt(last::indexOf).thenComparingInt(Verdict::rank)));
  }

  /** Equal bytes say nothing of a change that never ran. */
  public static Verdict ofCoverage(Verdict ofBytes, boolean missesTheChange) {
    return ofBytes == SAME && missesTheChange ? INCONCLUSIVE : ofBytes;
  }

  private Finding alone() {
    return switch (reach(head)) {
      case UNTRIED -> untried();
      case DECLINED, CUT_SHORT -> Finding.of(UNSUPPORTED);
      case BROKE -> Finding.of(REGRESSION);
      case OUTPUT ->
          head.isWrong()
              ? ofWrongBytes(REGRESSION)
              : Finding.of(oracle.canJudge() && !wroteNothing() ? SAME : INCONCLUSIVE);
    };
  }

  private Finding against(Observation base) {
    Reach before = reach(base);
    return switch (reach(head)) {
      case UNTRIED -> untried();
      case DECLINED, CUT_SHORT -> Finding.of(whenHeadCannotRun(base));
      case BROKE -> Finding.of(whenHeadBreaks(base));
      case OUTPUT ->
          before == Reach.OUTPUT
              ? ofOutputs(new Comparison(oracle, base, head))
              : whenOnlyHeadRuns(base);
    };
  }

  private Finding untried() {
    return Finding.of(oracle.ends() ? UNSUPPORTED : INCONCLUSIVE);
  }

  /** Head is given up after two losses, which cannot show that it breaks more often than base. */
  private Verdict whenHeadBreaks(Observation base) {
    if (reach(base) == Reach.BROKE) {
      return endsLike(base) ? ALREADY_FAILING : CHANGED;
    }
    return base.misbehaved() && endsLike(base) ? ALREADY_FAILING : REGRESSION;
  }

  private Verdict whenHeadCannotRun(Observation base) {
    boolean declines = reach(head) == Reach.DECLINED;
    return switch (reach(base)) {
      case OUTPUT -> REGRESSION;
      case BROKE -> CHANGED;
      case CUT_SHORT -> declines ? REGRESSION : UNSUPPORTED;
      case UNTRIED ->
          base.result().module() != null && head.result().module() == null
              ? REGRESSION
              : UNSUPPORTED;
      case DECLINED -> UNSUPPORTED;
    };
  }

  private Finding whenOnlyHeadRuns(Observation base) {
    if (!head.isWrong()) {
      return Finding.of(reach(base) == Reach.UNTRIED ? INCONCLUSIVE : FIXED);
    }
    if (reach(base) != Reach.BROKE) {
      return ofWrongBytes(REGRESSION);
    }
    return ofWrongBytes(head.wrong().isEmpty() && endsLike(base) ? ALREADY_FAILING : CHANGED);
  }

  private Finding ofOutputs(Comparison bytes) {
    Observation base = bytes.base();
    if (head.misbehaved() && !endsLike(base)) {
      return ofWrongBytes(base.misbehaved() ? CHANGED : REGRESSION);
    }
    boolean baseHasWrongBytes = base.result().wrongBytes() > 0;
    if (!bytes.newlyWrong().isEmpty() && !(bytes.hasOnlyAHash() && baseHasWrongBytes)) {
      return new Finding(REGRESSION, Ground.WRONG, bytes.newlyWrong());
    }
    if (!bytes.lostSteadiness().isEmpty()) {
      return new Finding(REGRESSION, Ground.UNSTEADY, bytes.lostSteadiness());
    }
    if (baseHasWrongBytes && !head.isWrong()) {
      return Finding.of(FIXED);
    }
    if (bytes.hasOnlyAHash()) {
      boolean mayBeChance = !head.isWrong() && !head.varying().isEmpty();
      return mayBeChance ? Finding.of(UNSTABLE) : ofWrongBytes(CHANGED);
    }
    if (!head.wrong().isEmpty() && bytes.isPartlyMended()) {
      return terms.bothBuiltIn() ? ofWrongBytes(ALREADY_FAILING) : Finding.of(FIXED);
    }
    if (!bytes.steadyDifferences().isEmpty()) {
      return new Finding(CHANGED, Ground.DIFFERENT, bytes.steadyDifferences());
    }
    if (head.isWrong()) {
      return ofWrongBytes(bytes.settledWrong().isEmpty() ? ALREADY_FAILING : CHANGED);
    }
    if (base.misbehaved()) {
      return Finding.of(FIXED);
    }
    if (bytes.eitherVaries() && !areTheSameRuns(base)) {
      return Finding.of(UNSTABLE);
    }
    return Finding.of(wroteNothing() ? INCONCLUSIVE : SAME);
  }

  /** Sides with identical modules share their dispatches, so they vary as one. */
  private boolean areTheSameRuns(Observation base) {
    ModuleInfo before = base.result().module();
    ModuleInfo after = head.result().module();
    return before != null
        && after != null
        && before.sha256().equals(after.sha256())
        && base.varying().equals(head.varying())
        && Objects.equals(base.result().outputSha256(), head.result().outputSha256());
  }

  private Finding ofWrongBytes(Verdict verdict) {
    return new Finding(verdict, Ground.WRONG, head.wrong());
  }

  private boolean endsLike(Observation base) {
    return base.result().signature().endsLike(head.result().signature());
  }

  private boolean wroteNothing() {
    return oracle.wroteNothing(head);
  }

  /** A module that is kept from a GPU because the case does not end counts as hanging there. */
  private Reach reach(Observation side) {
    if (side.gaveOutput()) {
      return Reach.OUTPUT;
    }
    return switch (side.result().state()) {
      case UNSUPPORTED -> Reach.DECLINED;
      case CUT_SHORT -> Reach.CUT_SHORT;
      case NOT_RUN -> oracle.ends() || oracle.isEndlessByItsData() ? Reach.UNTRIED : Reach.BROKE;
      default -> Reach.BROKE;
    };
  }
}
