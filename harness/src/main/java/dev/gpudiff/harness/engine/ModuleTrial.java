package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.judge.Judge;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.ReferenceInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.List;
import java.util.Objects;

/** Tries a subject with no device, on the modules that the sides make for the standard profiles. */
final class ModuleTrial {
  private ModuleTrial() {}

  /** Returns the result of the first profile that fails, or else of one that passes. */
  static CaseResult of(Subject subject, Sides sides, Builder builder) {
    long start = System.nanoTime();
    CaseResult best = null;
    for (DeviceProfile profile : StandardProfiles.ALL) {
      Sides.Builds builds = sides.build(builder, subject, profile);
      SideResult base = builds.base().orElseThrow().result();
      SideResult head = builds.head().result();
      Verdict verdict = Judge.ofModules(head, builds.identical());
      String reason =
          builds.identical()
              ? head.detail()
              : "for subgroups of %d, base has %s, and head has %s"
                  .formatted(profile.subgroupSize(), summary(base), summary(head));
      CaseResult result =
          new CaseResult(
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
              Bench.secondsSince(start),
              null,
              null,
              null);
      if (result.standing() == Standing.FAILED) {
        return result;
      }
      best = best == null || result.standing() == Standing.PASSED ? result : best;
    }
    return Objects.requireNonNull(best);
  }

  private static String summary(SideResult side) {
    ModuleInfo module = side.module();
    return module == null || Observation.of(side).misbehaved()
        ? "no valid module (" + side.detail() + ")"
        : module.words() + " words (" + module.sha256().substring(0, 12) + ")";
  }
}
