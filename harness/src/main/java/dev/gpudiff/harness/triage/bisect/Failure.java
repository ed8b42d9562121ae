package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.engine.Judge.Judgement;
import dev.gpudiff.harness.engine.Observation;
import dev.gpudiff.harness.engine.Oracle;
import dev.gpudiff.harness.engine.Reasons;
import dev.gpudiff.harness.side.Output;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import java.util.BitSet;
import java.util.Optional;

/** What is the matter with head in one judgement, so that other modules can be searched for it. */
public sealed interface Failure {
  /** Returns nothing when head is not at fault. */
  static Optional<Failure> of(Judgement judgement) {
    State state = judgement.result().head().state();
    return switch (judgement.result().verdict()) {
      case CHANGED -> Optional.of(Changed.of(judgement.base(), judgement.head()));
      case REGRESSION, QUIRK, ALREADY_FAILING ->
          Optional.of(
              state == State.WRONG
                  ? WrongBytes.of(judgement.base(), judgement.head())
                  : new Ending(state));
      default -> Optional.empty();
    };
  }

  /** Returns whether another module shows it. */
  Reading read(Observation candidate);

  /** A crash, a hang, invalid SPIR-V, a validation error, or a case that only base can run. */
  record Ending(State state) implements Failure {
    @Override
    public Reading read(Observation candidate) {
      SideResult result = candidate.result();
      String account = Reasons.account(result);
      if (result.state() == state) {
        return Reading.bad(account);
      }
      return candidate.output().isPresent() ? Reading.good(account) : Reading.skipped(account);
    }
  }

  /** Wrong bytes: those that base has right, if there are any. */
  record WrongBytes(BitSet bytes) implements Failure {
    static WrongBytes of(Observation base, Observation head) {
      BitSet newlyWrong = (BitSet) head.wrongBytes().clone();
      newlyWrong.andNot(base.wrongBytes());
      return new WrongBytes(newlyWrong.isEmpty() ? head.wrongBytes() : newlyWrong);
    }

    @Override
    public Reading read(Observation candidate) {
      String account = Reasons.account(candidate.result());
      if (candidate.output().isEmpty()) {
        return Reading.skipped(account);
      }
      if (candidate.wrongBytes().intersects(bytes)) {
        return Reading.bad(account);
      }
      return Reading.good(candidate.wrongBytes().isEmpty() ? account : account + ", all elsewhere");
    }
  }

  /** Bytes that nothing determines, in which head differs from base. */
  record Changed(Output base, BitSet bytes) implements Failure {
    static Changed of(Observation base, Observation head) {
      return new Changed(base.output().orElseThrow(), base.steadyDifferences(head));
    }

    @Override
    public Reading read(Observation candidate) {
      return candidate
          .output()
          .map(
              output ->
                  Oracle.differing(base, output).intersects(bytes)
                      ? Reading.bad("differs from base")
                      : Reading.good("agrees with base"))
          .orElseGet(() -> Reading.skipped(Reasons.account(candidate.result())));
    }
  }
}
