package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.Precedent;
import dev.gpudiff.harness.cache.Slot;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import java.util.Optional;

/**
 * Spares a case the reference, the recompilers and the device when this very build has found that
 * the same two modules are right on that device, or that neither side can make one.
 *
 * <p>A case has one precedent for each device. Every trial replaces or deletes it, so it never
 * outlives a fault that has been seen.
 */
record Precedents(Cache cache, Sides sides) {
  /** What the sides made of a case, and what that depends on. */
  record Made(Sides.Builds builds, Dependence base, Dependence head) {}

  /** Returns the result that a trial would give, if that is known. It loads no case. */
  Optional<CaseResult> find(Workload.Item item, Device device) {
    long start = System.nanoTime();
    return slot(item.hash(), device)
        .get()
        .filter(kept -> kept.build().equals(cache.build()))
        .filter(kept -> Dependence.holds(kept.base(), sides.base()))
        .filter(kept -> Dependence.holds(kept.head(), sides.head()))
        .map(kept -> recalled(kept.result(), item.name(), device, Trial.secondsSince(start)));
  }

  /** Has both sides recompile a case. */
  Made make(Builder builder, Case subject, DeviceProfile profile) {
    Dependence base = new Dependence(sides.base());
    Side watchedBase = base.watched();
    boolean alone = sides.head().equals(sides.base());
    Dependence head = alone ? base : new Dependence(sides.head());
    Sides watched = new Sides(watchedBase, alone ? watchedBase : head.watched());
    return new Made(watched.build(builder, subject, profile), base, head);
  }

  /** Takes note of a trial's result. */
  void keep(Case subject, Device device, Made made, CaseResult result) {
    Optional<Precedent.Basis> base = made.base().basis();
    Optional<Precedent.Basis> head = made.head().basis();
    if (base.isPresent() && head.isPresent() && isBeyondDoubt(result)) {
      slot(subject.hash(), device)
          .put(new Precedent(cache.build(), base.get(), head.get(), result));
    } else {
      forget(subject, device);
    }
  }

  void forget(Case subject, Device device) {
    slot(subject.hash(), device).clear();
  }

  private static boolean isBeyondDoubt(CaseResult result) {
    return switch (result.verdict()) {
      case SAME, INCONCLUSIVE -> wasRightAtOnce(result.base()) && wasRightAtOnce(result.head());
      case UNSUPPORTED -> madeNoModule(result.base()) && madeNoModule(result.head());
      default -> false;
    };
  }

  /** A second dispatch means that something looked wrong, or differed. */
  private static boolean wasRightAtOnce(SideResult side) {
    return side.state() == SideResult.State.RIGHT && side.runs() <= 1;
  }

  private static boolean madeNoModule(SideResult side) {
    return side.state() == SideResult.State.UNSUPPORTED && side.module() == null;
  }

  private Slot<Precedent> slot(String caseHash, Device device) {
    return device.fingerprint().map(own -> cache.precedent(own, caseHash)).orElseGet(Slot::none);
  }

  private static CaseResult recalled(CaseResult kept, String name, Device device, double seconds) {
    return new CaseResult(
        name,
        kept.hash(),
        device.info().id(),
        kept.verdict(),
        kept.standing(),
        kept.reason(),
        kept.quirks(),
        kept.modulesDiffer(),
        kept.reference(),
        recalled(kept.base()),
        recalled(kept.head()),
        kept.mismatches(),
        seconds);
  }

  private static SideResult recalled(SideResult kept) {
    ModuleInfo module = kept.module();
    if (module == null) {
      return kept;
    }
    return new SideResult(
        kept.state(),
        kept.detail(),
        new ModuleInfo(
            module.words(), module.sha256(), module.rulesFired(), module.recompileSeconds(), true),
        0,
        0,
        kept.outputSha256(),
        true,
        0,
        kept.mismatches(),
        kept.machineCode());
  }
}
