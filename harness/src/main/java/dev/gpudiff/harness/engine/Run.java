package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;

/** Takes each subject of a run from the reference to its verdicts. Any thread may call it. */
final class Run {
  private final Sides sides;
  private final List<Bench> benches;
  private final Cache cache;
  private final ResultCache kept;
  private final Consumer<Trial> onTrial;
  private final Set<String> notes = new ConcurrentSkipListSet<>();
  private final Set<RunResults.Problem> problems =
      new ConcurrentSkipListSet<>(Comparator.comparing(RunResults.Problem::toString));

  Run(Sides sides, List<Bench> benches, Cache cache, Consumer<Trial> onTrial) {
    this.onTrial = onTrial;
    this.sides = sides;
    this.benches = benches;
    this.cache = cache;
    kept = new ResultCache(cache, sides);
  }

  /** The reference runs once, and each side once for a profile, and neither if all is cached. */
  List<CaseResult> tryOnAll(Workload.Item item) {
    SetTrials trials = null;
    List<CaseResult> results = new ArrayList<>();
    for (Bench bench : benches) {
      Device device = bench.device();
      Optional<CaseResult> known = kept.find(item, bench);
      if (known.isPresent()) {
        results.add(known.get());
        continue;
      }
      trials = trials == null ? new SetTrials(item.load(), sides) : trials;
      known = kept.find(item, bench, trials.firstBuilds(bench));
      if (known.isPresent()) {
        results.add(known.get());
        continue;
      }
      Trial trial = trials.on(bench, cache);
      kept.forget(trial.oracle().subject(), device);
      if (trials.problems().isEmpty()) {
        kept.keep(trial);
      }
      problems.addAll(trials.problems());
      notes.addAll(trial.notes());
      problems.addAll(trial.problems());
      onTrial.accept(trial);
      results.add(trial.result());
    }
    return results;
  }

  Set<String> notes() {
    return notes;
  }

  Set<RunResults.Problem> problems() {
    return problems;
  }
}
