package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.ReferenceInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.List;

/** Judges a case by its modules alone: they are the same, or they changed. */
final class ModuleComparison {
  private ModuleComparison() {}

  /** Returns the result of the first profile that fails, or else of one that passes. */
  static CaseResult of(Case subject, Sides sides, Builder builder) {
    long start = System.nanoTime();
    List<CaseResult> results = new ArrayList<>();
    for (DeviceProfile profile : StandardProfiles.ALL) {
      CaseResult result =
          judge(subject, sides, sides.build(builder, subject, profile), profile, start);
      if (result.standing() == Standing.FAILED) {
        return result;
      }
      results.add(result);
    }
    return results.stream()
        .filter(result -> result.standing() == Standing.PASSED)
        .reduce((earlier, later) -> later)
        .orElse(results.get(0));
  }

  private static CaseResult judge(
      Case subject, Sides sides, Sides.Builds builds, DeviceProfile profile, long start) {
    SideResult base = describe(builds.base());
    SideResult head = describe(builds.head());
    Verdict verdict = Verdict.SAME;
    String reason = "";
    if (!builds.identical()) {
      verdict = Verdict.CHANGED;
      reason =
          "for subgroups of %d, base has %s, and head has %s"
              .formatted(profile.subgroupSize(), summary(base), summary(head));
    } else if (builds.head() instanceof Build.Missing) {
      verdict = head.state() == State.UNSUPPORTED ? Verdict.UNSUPPORTED : Verdict.ALREADY_FAILING;
      reason = head.detail();
    }
    return new CaseResult(
        subject.name(),
        subject.hash(),
        DeviceInfo.NO_DEVICE.id(),
        verdict,
        sides.standing(verdict),
        reason,
        List.of(),
        !builds.identical(),
        ReferenceInfo.absent("nothing was dispatched"),
        base,
        head,
        List.of(),
        Trial.secondsSince(start));
  }

  private static SideResult describe(Build build) {
    return build instanceof Build.Ready ready
        ? SideResult.undispatched(State.NOT_RUN, "", ready.info())
        : ((Build.Missing) build).result();
  }

  private static String summary(SideResult side) {
    ModuleInfo module = side.module();
    return side.state() == State.NOT_RUN && module != null
        ? module.words() + " words (" + module.sha256().substring(0, 12) + ")"
        : "no valid module (" + side.detail() + ")";
  }
}
