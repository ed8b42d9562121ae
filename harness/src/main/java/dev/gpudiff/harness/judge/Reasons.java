package dev.gpudiff.harness.judge;

import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;

/** Says why a case got its verdict. */
public final class Reasons {
  private Reasons() {}

  static String of(Judgement judgement) {
    SideResult base = judgement.baseResult();
    SideResult head = judgement.head().result();
    String absence = judgement.oracle().info().absence();
    String both =
        "head " + account(head) + (judgement.base().isEmpty() ? "" : "\nbase " + account(base));
    return switch (judgement.verdict()) {
      case BAD_CASE -> "the reference contradicts the case's expect";
      case UNSUPPORTED -> head.detail();
      case REGRESSION ->
          judgement.finding().ground() == Finding.Ground.UNSTEADY
              ? "head races: %d bytes varied in its %d runs, and never in base's"
                  .formatted(judgement.finding().bytes().cardinality(), head.runs())
              : both;
      case QUIRK, ALREADY_FAILING ->
          account(base).equals(account(head)) ? "each side " + account(head) : both;
      case FIXED -> head.state() == State.RIGHT ? "base " + account(base) : both;
      case UNSTABLE -> "the sides differ only in open bytes that vary between runs";
      case CHANGED -> {
        if (head.state() != State.RIGHT) {
          yield "the sides fail in different ways\n" + both;
        }
        yield absence.isEmpty()
            ? "the sides differ, repeatably, in open bytes"
            : "the sides differ, repeatably, and there is no reference: " + absence;
      }
      case INCONCLUSIVE -> whyInconclusive(judgement, absence);
      case SAME -> absence.isEmpty() ? "" : "there is no reference: " + absence;
    };
  }

  private static String whyInconclusive(Judgement judgement, String absence) {
    if (!judgement.oracle().ends()) {
      return "nothing can be told: " + absence;
    }
    if (judgement.base().filter(base -> !base.gaveOutput()).isPresent()) {
      return "not compared: " + judgement.baseResult().detail();
    }
    if (judgement.base().isEmpty() && !judgement.oracle().canJudge()) {
      return "there is no base, no reference and no expect";
    }
    return absence.isEmpty() ? "the shader wrote nothing" : "the shader changed no byte";
  }

  /** Says what a side did, as the rest of a sentence that starts with its name. */
  public static String account(SideResult side) {
    String runs =
        side.runs() <= 1 ? "" : " in " + side.wrongRuns() + " of " + side.runs() + " runs";
    return switch (side.state()) {
      case RIGHT -> "is right";
      case WRONG ->
          "has " + side.wrongBytes() + " wrong byte" + (side.wrongBytes() == 1 ? "" : "s") + runs;
      case VALIDATION_ERROR -> "drew a validation error" + runs + ": " + side.detail();
      case CRASHED -> "crashed" + runs + ": " + side.detail();
      case HUNG -> "hung" + runs + ": " + side.detail();
      case INVALID_SPIRV -> "emitted invalid SPIR-V: " + side.detail();
      case UNSUPPORTED, CUT_SHORT -> "cannot run it here: " + side.detail();
      case NOT_RUN -> "was not run: " + side.detail();
    };
  }
}
