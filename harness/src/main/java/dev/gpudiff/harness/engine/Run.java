package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.judge.InputSets;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    Subject subject = null;
    Oracle oracle = null;
    boolean referenceThrew = false;
    Optional<InputSets> sets = Optional.empty();
    Map<DeviceProfile, Sides.Builds> byProfile = new HashMap<>();
    List<CaseResult> results = new ArrayList<>();
    for (Bench bench : benches) {
      Device device = bench.device();
      Optional<CaseResult> known = kept.find(item, bench);
      if (known.isPresent()) {
        results.add(known.get());
        continue;
      }
      Subject loaded = subject == null ? item.load() : subject;
      subject = loaded;
      Sides.Builds builds =
          byProfile.computeIfAbsent(
              device.profile(), profile -> sides.build(bench.builder(), loaded, profile));
      known = kept.find(item, bench, builds);
      if (known.isPresent()) {
        results.add(known.get());
        continue;
      }
      if (oracle == null) {
        Optional<Oracle> sound = oracle(loaded);
        referenceThrew = sound.isEmpty();
        sets = inputSets(loaded);
        oracle =
            sound.orElseGet(
                () -> new Oracle(loaded, new ReferenceResult.Unsupported("the reference threw")));
      }
      if (device.usesGpu()) {
        // Cases can retire a GPU, and its probes must be on record even then.
        bench.survey().results();
      }
      Trial trial =
          sets.isPresent()
              ? SetTrials.judge(bench, sides, sets.get())
              : bench.judge(oracle, sides, builds, cache);
      kept.forget(subject, device);
      if (!referenceThrew) {
        kept.keep(trial);
      }
      notes.addAll(trial.notes());
      problems.addAll(trial.problems());
      onTrial.accept(trial);
      results.add(trial.result());
    }
    return results;
  }

  /** A fault in the reference costs one case its reference, and the run its exit code. */
  private Optional<Oracle> oracle(Subject subject) {
    try {
      return Optional.of(Oracle.of(subject).allowing(sides.limits()));
    } catch (RuntimeException e) {
      problems.add(
          new RunResults.Problem(
              "", subject.name() + ": the reference threw " + subject.disclose(e.toString())));
      return Optional.empty();
    }
  }

  /** A search that breaks leaves a pair its default inputs, and its result says so. */
  private static Optional<InputSets> inputSets(Subject subject) {
    try {
      return subject.inputSets();
    } catch (RuntimeException e) {
      return Optional.of(InputSets.unmeasured(subject, "the search for inputs threw " + e));
    }
  }

  Set<String> notes() {
    return notes;
  }

  Set<RunResults.Problem> problems() {
    return problems;
  }
}
