package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.triage.Failure;
import dev.gpudiff.isa.AssemblyException;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Judges sketches against a failure, and holds the last one that showed it. */
final class Attempts {
  /** Ends the passes, wherever they are. Its message says why. */
  static final class Stopped extends RuntimeException {
    Stopped(String reason) {
      super(reason, null, false, false);
    }
  }

  private final Bench bench;
  private final Sides sides;
  private final Case original;
  private final Soundness soundness;
  private final Instant deadline;
  private final Consumer<Reduced> progress;
  private final Set<String> tried = new HashSet<>();
  private Failure failure;
  private Optional<Reduced> best = Optional.empty();
  private int successes;

  Attempts(
      Bench bench,
      Sides sides,
      Oracle original,
      Failure failure,
      Instant deadline,
      Consumer<Reduced> progress) {
    this.bench = bench;
    this.sides = sides;
    this.original = original.guest();
    this.soundness = new Soundness(original);
    this.failure = failure;
    this.deadline = deadline;
    this.progress = progress;
  }

  /** Returns the best so far; some attempt must have succeeded. */
  Reduced best() {
    return best.orElseThrow();
  }

  Sketch sketch() {
    return best().sketch();
  }

  int successes() {
    return successes;
  }

  /** Returns the origins of the stores that show the failure. */
  Set<Integer> failingStores() {
    return failure.stores();
  }

  /** Returns whether a sketch is well defined, which takes no device to tell. */
  boolean isSound(Sketch candidate) {
    stopIfDue();
    return load(candidate).flatMap(soundness::check).isPresent();
  }

  /** Returns whether a new sketch shows the failure. It is then the best. */
  boolean attempt(Sketch candidate) {
    stopIfDue();
    Optional<Reduced> found =
        load(candidate)
            .filter(subject -> tried.add(subject.hash()))
            .flatMap(soundness::check)
            .flatMap(oracle -> judge(candidate, oracle));
    if (found.isPresent()) {
      best = found;
      successes++;
      progress.accept(found.get());
    }
    return found.isPresent();
  }

  <T> void removeAmong(List<T> items, Function<List<T>, Sketch> without) {
    Halving.removeAmong(items, chunk -> attempt(without.apply(chunk)));
  }

  void lower(int least, int present, IntFunction<Sketch> with) {
    Halving.lower(least, present, number -> attempt(with.apply(number)));
  }

  private void stopIfDue() {
    stopIfDue(bench, best.isPresent() ? deadline : Instant.MAX);
  }

  static void stopIfDue(Bench bench, Instant deadline) {
    if (Instant.now().isAfter(deadline)) {
      throw new Stopped("the time limit was reached");
    }
    Optional<String> retirement = bench.device().retirement();
    if (retirement.isPresent()) {
      throw new Stopped(retirement.get());
    }
  }

  /** An edit may leave something that is no case, such as an operand that does not fit. */
  private Optional<Case> load(Sketch candidate) {
    try {
      return Optional.of(
          CaseFiles.parse(
              original.name(), Reduced.write(candidate, "", original.isPrivate()).toString()));
    } catch (InputException | AssemblyException e) {
      return Optional.empty();
    }
  }

  private Optional<Reduced> judge(Sketch candidate, Oracle oracle) {
    // What head does alone is cheaper to see than a verdict.
    Observation head = bench.observe(oracle, bench.build(sides.head(), oracle.subject()));
    if (!failure.signature().endsLike(head.result().signature())) {
      return Optional.empty();
    }
    Map<Integer, Integer> origins = new HashMap<>();
    Iterator<Line> lines = candidate.listing().lines().iterator();
    candidate
        .listing()
        .decode(oracle.guest().program())
        .forEach(each -> origins.put(each.offset(), lines.next().origin()));
    Trial trial = bench.judge(oracle, sides);
    Optional<Failure> same =
        Failure.of(trial)
            .map(found -> found.atStores(oracle, offset -> origins.getOrDefault(offset, offset)))
            .flatMap(failure::narrowedTo);
    failure = same.orElse(failure);
    return same.map(found -> new Reduced(candidate, oracle, trial.result()));
  }
}
