package dev.gpudiff.harness.engine;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Verdict;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Judges one case against its result in an earlier run. That holds a hash of the output and a count
 * of its wrong bytes, but not the bytes, so it cannot be told which open ones have moved.
 */
final class Movement {
  private static final Set<State> DID_NOT_RUN =
      EnumSet.of(State.UNSUPPORTED, State.CUT_SHORT, State.NOT_RUN);

  private final SideResult then;
  private final CaseResult today;
  private final Observation head;
  private final boolean sameDriver;

  /** Takes a judgement of head against itself. */
  Movement(CaseResult earlier, Judge.Judgement judgement, boolean sameDriver) {
    then = uncached(earlier.head());
    today = judgement.result();
    head = judgement.head();
    this.sameDriver = sameDriver;
  }

  static boolean hasMoved(CaseResult result) {
    return EnumSet.of(Verdict.REGRESSION, Verdict.FIXED, Verdict.CHANGED)
        .contains(result.verdict());
  }

  CaseResult result() {
    if (then.state() == State.RIGHT && now().state() == State.RIGHT && !isSameOutput()) {
      head.runUpTo(Trial.RUNS_TO_CONFIRM);
    }
    return ruling().on(today, then, now(), modulesDiffer());
  }

  private Ruling ruling() {
    State state = now().state();
    if (state == State.NOT_RUN || today.verdict() == Verdict.INCONCLUSIVE && isSameOutput()) {
      return Ruling.of(today);
    }
    if (DID_NOT_RUN.contains(state)) {
      return DID_NOT_RUN.contains(then.state()) ? Ruling.of(today) : moved(Verdict.REGRESSION);
    }
    if (state == then.state()) {
      return state == State.RIGHT ? rightBothTimes() : wrongBothTimes();
    }
    if (isSameOutput() && isJudgedByOutput(then) && isJudgedByOutput(now())) {
      return Ruling.of(today).plus("the output is as it was, and the reference has changed");
    }
    if (state == State.RIGHT) {
      return today.verdict() == Verdict.INCONCLUSIVE ? Ruling.of(today) : moved(Verdict.FIXED);
    }
    boolean gaveNoOutput = then.outputSha256() == null && !DID_NOT_RUN.contains(then.state());
    return moved(gaveNoOutput ? Verdict.CHANGED : Verdict.REGRESSION);
  }

  private Ruling rightBothTimes() {
    if (isSameOutput()) {
      return Ruling.of(today);
    }
    return movesByItself()
        ? new Ruling(
            Verdict.UNSTABLE, "the output has moved, but has bytes that can vary by chance")
        : moved(Verdict.CHANGED);
  }

  private Ruling wrongBothTimes() {
    if (now().wrongBytes() > then.wrongBytes()) {
      return moved(Verdict.REGRESSION);
    }
    if (isSameOutput() || now().wrongBytes() == then.wrongBytes() && movesByItself()) {
      return new Ruling(today.verdict(), today.reason());
    }
    return moved(Verdict.CHANGED);
  }

  private Ruling moved(Verdict verdict) {
    String reason =
        then.state() == State.RIGHT && now().state() == State.RIGHT
            ? Reasons.of(verdict, today.reference(), then, now())
            : "head " + Reasons.account(now()) + "\nbase " + Reasons.account(then);
    Ruling ruling = new Ruling(verdict, reason).plus(cause());
    for (String quirk : today.quirks()) {
      ruling = ruling.plus("the quirk " + quirk + " explains head's bytes");
    }
    return ruling;
  }

  private String cause() {
    if (modulesDiffer()) {
      return sameDriver
          ? "the driver is the same, and the module is not"
          : "the module has changed too, so the driver may not be the cause;"
              + " 'gpudiff bisect drivers' holds it fixed";
    }
    return sameDriver
        ? "neither the module nor the driver has changed"
        : "the module is the same, and the driver is not";
  }

  private SideResult now() {
    return head.result();
  }

  private boolean isSameOutput() {
    return Objects.equals(then.outputSha256(), now().outputSha256());
  }

  private boolean movesByItself() {
    return !head.varyingBytes().isEmpty() || !head.oracle().chanceBytes().isEmpty();
  }

  private boolean modulesDiffer() {
    return !hash(then).equals(hash(now()));
  }

  /** Returns whether the first output, whose hash is kept, is why a side is in its state. */
  private static boolean isJudgedByOutput(SideResult side) {
    return side.state() == State.RIGHT
        || side.state() == State.WRONG && side.wrongRuns() == side.runs();
  }

  private static Optional<String> hash(SideResult side) {
    return Optional.ofNullable(side.module()).map(ModuleInfo::sha256);
  }

  /** What the earlier run took from its cache is not to be counted as today's. */
  private static SideResult uncached(SideResult side) {
    ModuleInfo module = side.module();
    return new SideResult(
            side.state(),
            side.detail(),
            module == null
                ? null
                : new ModuleInfo(
                    module.words(),
                    module.sha256(),
                    module.rulesFired(),
                    module.recompileSeconds(),
                    false),
            side.runs(),
            side.wrongRuns(),
            side.outputSha256(),
            false,
            side.wrongBytes(),
            side.mismatches())
        .withMachineCode(side.machineCode());
  }
}
