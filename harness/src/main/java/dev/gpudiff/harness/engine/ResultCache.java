package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.cache.Basis;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.KeptResult;
import dev.gpudiff.harness.cache.Slot;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Spares a case the reference and the device when this very build has found that the same two
 * modules are right on that device, that one module is wrong for both sides, or that neither side
 * can make one. Sides that can be identified are spared the recompiling too.
 *
 * <p>A case has one kept result for each device. Every trial replaces or deletes it, so it never
 * outlives a fault that has been seen.
 */
record ResultCache(Cache cache, Sides sides) {
  /** Returns the result that a trial would give, if that is known. It loads no case. */
  Optional<CaseResult> find(Workload.Item item, Bench bench) {
    long start = System.nanoTime();
    return kept(item, bench)
        .filter(kept -> sides.base().side().filter(own -> shares(own, kept.base())).isPresent())
        .filter(kept -> shares(sides.head(), kept.head()))
        .map(KeptResult::result)
        .map(
            kept ->
                recalled(kept, item, bench, recalled(kept.base()), recalled(kept.head()), start));
  }

  /** Returns the same, if it is known for what the sides have just made. */
  Optional<CaseResult> find(Workload.Item item, Bench bench, Sides.Builds builds) {
    long start = System.nanoTime();
    return builds
        .base()
        .flatMap(
            base ->
                kept(item, bench)
                    .filter(kept -> kept.made().equals(digest(bench, base, builds.head())))
                    .map(KeptResult::result)
                    .map(
                        kept ->
                            recalled(
                                kept,
                                item,
                                bench,
                                remade(kept.base(), base),
                                remade(kept.head(), builds.head()),
                                start)));
  }

  /** Keeps a trial's result, if nothing in it leaves a doubt, and it has no note to lose. */
  void keep(Trial trial) {
    boolean isSound = isBeyondDoubt(trial);
    if (trial.baseBuild().isEmpty()
        || trial.oracle().subject().guest().isEmpty()
        || !trial.notes().isEmpty()
        || !(isSound || isOneSteadyFault(trial))) {
      return;
    }
    Build base = trial.baseBuild().orElseThrow();
    // A side that crashed or hung may not do so again, so it is always asked.
    Function<Build, Optional<Basis>> basis = build -> build.basis().filter(any -> isSound);
    slot(trial.result().hash(), trial.bench().device())
        .put(
            new KeptResult(
                cache.build(),
                basis.apply(base).orElse(null),
                basis.apply(trial.build()).orElse(null),
                digest(trial.bench(), base, trial.build()),
                trial.result()));
  }

  void forget(Subject subject, Device device) {
    slot(subject.hash(), device).clear();
  }

  private Optional<KeptResult> kept(Workload.Item item, Bench bench) {
    return bench.repeat() == 1
        ? slot(item.hash(), bench.device()).get().filter(kept -> kept.build().equals(cache.build()))
        : Optional.empty();
  }

  private static boolean shares(Side side, @Nullable Basis basis) {
    return basis != null && side.sharesBasis(basis);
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

  /** Both sides made the same, so there is no change that a kept result could hide. */
  private static boolean isOneSteadyFault(Trial trial) {
    CaseResult result = trial.result();
    SideResult head = result.head();
    return result.verdict() == Verdict.ALREADY_FAILING
        && result.standing() == Standing.SKIPPED
        && result.quirks().isEmpty()
        && trial.problems().isEmpty()
        && new Sides.Builds(trial.baseBuild(), trial.build()).identical()
        && (trial.build().pieces(trial.oracle().guest()).isEmpty()
            || (head.state() == State.RIGHT || head.state() == State.WRONG)
                && trial.judgement().head().variation().bytes().isEmpty());
  }

  /** Covers all that a verdict takes from the sides, and the quirks that could explain one. */
  private String digest(Bench bench, Build base, Build head) {
    return Cache.digest(
        List.of(
            describe(base),
            describe(head),
            sides.limits().labels(),
            List.of(sides.base().info().thisBuild(), sides.head().info().thisBuild()),
            bench.survey().registry().quirks().stream()
                .map(quirk -> quirk.name() + " " + quirk.model())
                .toList()));
  }

  private static List<Object> describe(Build build) {
    SideResult result = build.result();
    List<Object> facts = new ArrayList<>(List.of(result.state(), result.detail()));
    Stream.ofNullable(result.module()).forEach(module -> facts.add(module.sha256()));
    new TreeMap<>(build.omitted())
        .forEach((part, own) -> facts.add(List.of(part, own.state(), own.detail())));
    if (build instanceof Build.Ready ready) {
      facts.add(ready.binding().layout());
    } else if (build instanceof Build.Split split) {
      split
          .pieces()
          .forEach(piece -> facts.add(List.of(piece.content().hash(), describe(piece.build()))));
    }
    return facts;
  }

  private Slot<KeptResult> slot(String caseHash, Device device) {
    return device.fingerprint().map(own -> cache.result(own, caseHash)).orElseGet(Slot::none);
  }

  private static CaseResult recalled(
      CaseResult kept,
      Workload.Item item,
      Bench bench,
      SideResult base,
      SideResult head,
      long startNanos) {
    return new CaseResult(
        item.name(),
        kept.hash(),
        bench.device().info().id(),
        kept.verdict(),
        kept.standing(),
        kept.reason(),
        kept.quirks(),
        kept.modulesDiffer(),
        kept.reference(),
        base,
        head,
        kept.mismatches(),
        Bench.secondsSince(startNanos),
        kept.excerpt(),
        kept.parts(),
        kept.coverage());
  }

  private static SideResult recalled(SideResult kept) {
    ModuleInfo module = kept.module();
    return module == null ? kept : kept.cached(module.withCached(true), true);
  }

  private static SideResult remade(SideResult kept, Build build) {
    return kept.module() == null
        ? kept
        : kept.cached(build.result().module(), kept.runs() > 0 || kept.outputCached());
  }
}
