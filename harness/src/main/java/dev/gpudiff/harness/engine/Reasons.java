package dev.gpudiff.harness.engine;

import dev.gpudiff.results.ReferenceInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Verdict;

/** Says why a case got its verdict. */
public final class Reasons {
  private Reasons() {}

  static String of(Verdict verdict, ReferenceInfo reference, SideResult base, SideResult head) {
    boolean hasReference = reference.absence().isEmpty();
    return switch (verdict) {
      case BAD_CASE -> "the reference contradicts the case's expect";
      case UNSUPPORTED -> head.detail();
      case REGRESSION, QUIRK, ALREADY_FAILING ->
          account(base).equals(account(head)) && verdict != Verdict.REGRESSION
              ? "each side " + account(head)
              : "head " + account(head) + "\nbase " + account(base);
      case FIXED -> "base " + account(base);
      case UNSTABLE -> "the sides differ only in open bytes that vary between runs";
      case CHANGED ->
          hasReference
              ? "the sides differ, repeatably, in open bytes"
              : "the sides differ, repeatably, and there is no reference: " + reference.absence();
      case INCONCLUSIVE ->
          reference.absence().startsWith(Oracle.NO_END)
              ? "nothing can be told: " + reference.absence()
              : hasReference ? "the shader wrote nothing" : "the shader changed no byte";
      case SAME -> hasReference ? "" : "there is no reference: " + reference.absence();
    };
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
