package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.cache.Basis;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.KeptResult;
import dev.gpudiff.harness.cache.Slot;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Verdict;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Spares a case the reference, the recompilers and the device when this very build has found that
 * the same two modules are right on that device, or that neither side can make one.
 *
 * <p>A case has one kept result for each device. Every trial replaces or deletes it, so it never
 * outlives a fault that has been seen.
 */
record ResultCache(Cache cache, Sides sides) {
  /** Returns the result that a trial would give, if that is known. It loads no case. */
  Optional<CaseResult> find(Workload.Item item, Device device) {
    long start = System.nanoTime();
    return slot(item.hash(), device)
        .get()
        .filter(kept -> kept.build().equals(cache.build()))
        .filter(kept -> sides.base().side().filter(own -> own.sharesBasis(kept.base())).isPresent())
        .filter(kept -> sides.head().sharesBasis(kept.head()))
        .map(kept -> recalled(kept.result(), item.name(), device, Bench.secondsSince(start)));
  }

  /** Keeps a trial's result, if nothing in it leaves a doubt, and it has no note to lose. */
  void keep(Trial trial) {
    Optional<Basis> base = trial.baseBuild().flatMap(Build::basis);
    Optional<Basis> head = trial.build().basis();
    if (base.isPresent() && head.isPresent() && trial.notes().isEmpty() && isBeyondDoubt(trial)) {
      slot(trial.result().hash(), trial.bench().device())
          .put(new KeptResult(cache.build(), base.get(), head.get(), trial.result()));
    }
  }

  void forget(Subject subject, Device device) {
    slot(subject.hash(), device).clear();
  }

  /** A further dispatch means that something looked wrong, or differed. */
  private static boolean isBeyondDoubt(Trial trial) {
    if (trial.result().otherParts().stream()
        .anyMatch(part -> part.verdict() != Verdict.UNSUPPORTED)) {
      return false;
    }
    Stream<SideResult> both = Stream.of(trial.result().base(), trial.result().head());
    return switch (trial.result().verdict()) {
      case SAME, INCONCLUSIVE ->
          trial.judgement().head().variation().bytes().isEmpty()
              && both.allMatch(
                  side -> side.state() == State.RIGHT && side.runs() <= trial.oracle().leastRuns());
      case UNSUPPORTED ->
          both.allMatch(side -> side.state() == State.UNSUPPORTED && side.module() == null);
      default -> false;
    };
  }

  private Slot<KeptResult> slot(String caseHash, Device device) {
    return device.fingerprint().map(own -> cache.result(own, caseHash)).orElseGet(Slot::none);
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
        seconds,
        null,
        kept.parts(),
        kept.coverage());
  }

  private static SideResult recalled(SideResult kept) {
    ModuleInfo module = kept.module();
    return module == null ? kept : kept.cached(module.withCached(true), true);
  }
}
