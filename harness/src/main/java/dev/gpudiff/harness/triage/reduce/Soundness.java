package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.cases.reference.ReferenceResult.Reason;
import dev.gpudiff.harness.judge.Oracle;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Keeps a case from growing less well defined as it shrinks. It may not come to read what it never
 * wrote, race, fault, run off its regions or loop, unless it did so at first.
 */
final class Soundness {
  /** Removing an instruction may lengthen a loop, but not by much. */
  private static final int STEP_FACTOR = 2;

  private static final long SPARE_STEPS = 2_000;

  /** A device must hang on it too, so this need not be as sure as a run is. */
  private static final long ENDLESS_STEPS = 200_000;

  private final Oracle original;
  private final Set<Reason> reasons;
  private final boolean strays;

  Soundness(Oracle original) {
    this.original = original;
    reasons = reasonsIn(original);
    strays = Footprint.of(original).map(Footprint::strays).orElse(true);
  }

  /** Runs the reference on a candidate, and returns nothing if that is less well defined. */
  Optional<Oracle> check(Case candidate) {
    if (!(original.reference() instanceof Finished first)) {
      // A case with no reference must stay endless, or not become so.
      ReferenceResult result = Reference.run(candidate, ENDLESS_STEPS);
      boolean endless = result instanceof ReferenceResult.Endless;
      return endless == original.reference() instanceof ReferenceResult.Endless
          ? Optional.of(new Oracle(candidate, result))
          : Optional.empty();
    }
    Oracle oracle =
        new Oracle(candidate, Reference.run(candidate, STEP_FACTOR * first.steps() + SPARE_STEPS));
    boolean sound =
        oracle.reference() instanceof Finished done
            && done.openBytes() <= first.openBytes()
            && (done.openBytes() == 0 || reasons.containsAll(reasonsIn(oracle)))
            && (done.faults() & ~first.faults()) == 0
            && (done.faultsDetermined() || !first.faultsDetermined())
            && (strays || !Footprint.of(oracle).map(Footprint::strays).orElse(true));
    return sound ? Optional.of(oracle) : Optional.empty();
  }

  private static Set<Reason> reasonsIn(Oracle oracle) {
    Set<Reason> found = EnumSet.noneOf(Reason.class);
    GuestMemory memory = oracle.guest().memory();
    if (oracle.reference() instanceof Finished done && done.openBytes() > 0) {
      for (Region region : memory.regions()) {
        int start = memory.indexOf(region.address());
        int size = region.kind() == Region.Kind.SCRATCH ? 0 : region.size();
        IntStream.range(start, start + size)
            .forEach(index -> done.openness(index).ifPresent(open -> found.add(open.reason())));
      }
    }
    return found;
  }
}
