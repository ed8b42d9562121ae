package dev.gpudiff.results.merge;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ChangedFiles;
import dev.gpudiff.results.Comment;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Invocation;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.Origin;
import dev.gpudiff.results.Platform;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.ReferenceInfo;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Timing;
import dev.gpudiff.results.Verdict;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One run's results on one device.
 *
 * @param results in order of name
 * @param unlisted how many more cases have each verdict
 */
record Piece(
    Origin origin,
    List<CaseResult> results,
    Map<Verdict, Integer> unlisted,
    List<ProbeResult> probes,
    List<Timing> timings) {
  /** Stands for the sides of an input that could not be read. */
  static final SideInfo UNKNOWN_SIDE = new SideInfo("unknown", false);

  /** Carries nothing but the reason why there are no results. */
  static Piece ofProblem(String message) {
    Origin origin =
        new Origin(
            false,
            UNKNOWN_SIDE,
            UNKNOWN_SIDE,
            new RunResults.Selection(0, "", 1, 1),
            "",
            new RunResults.Settings(0, 0, false),
            Platform.UNKNOWN,
            DeviceInfo.NO_DEVICE,
            0,
            0,
            List.of(new RunResults.Problem("", message)),
            ChangedFiles.NONE,
            List.of(),
            Invocation.UNKNOWN,
            Comment.NONE);
    return new Piece(origin, List.of(), Map.of(), List.of(), List.of());
  }

  /** Returns whether it says which sides it is of. One that does not is never stale. */
  boolean hasSides() {
    return !origin.head().equals(UNKNOWN_SIDE) || size() > 0;
  }

  /** Returns whether it belongs in a column: a run in which no device started does not. */
  boolean hasDevice() {
    return origin.device().kind() != DeviceInfo.Kind.NONE
        || size() > 0
        || origin.problems().isEmpty();
  }

  boolean hasFailure() {
    return Stream.concat(results.stream().map(CaseResult::verdict), unlisted.keySet().stream())
        .anyMatch(verdict -> origin.standing(verdict) == Standing.FAILED);
  }

  long size() {
    return results.size() + unlisted.values().stream().mapToLong(count -> count).sum();
  }

  Piece with(List<CaseResult> listed, Map<Verdict, Integer> others) {
    return new Piece(origin, listed, others, probes, timings);
  }

  /** Returns a result of which only the verdict and head's symptom are known. */
  static CaseResult bareResult(
      Origin origin,
      String name,
      String hash,
      Verdict verdict,
      String reason,
      List<String> quirks,
      SideResult head,
      List<Mismatch> mismatches) {
    return new CaseResult(
        name,
        hash,
        origin.device().id(),
        verdict,
        origin.standing(verdict),
        reason,
        quirks,
        false,
        Bare.REFERENCE,
        Bare.SIDE,
        head,
        mismatches,
        0);
  }

  /** Returns what a comment means by not listing a case. */
  CaseResult same(CaseResult like) {
    return bareResult(
        origin, like.name(), like.hash(), Verdict.SAME, "", List.of(), Bare.SIDE, List.of());
  }

  private static final class Bare {
    static final ReferenceInfo REFERENCE = ReferenceInfo.finished(0, 0);
    static final SideResult SIDE =
        SideResult.undispatched(SideResult.State.NOT_RUN, "a comment does not tell", null);
  }
}
