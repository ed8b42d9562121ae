package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.judge.InputSets;
import dev.gpudiff.harness.judge.Judge;
import dev.gpudiff.harness.judge.Judgement;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.CodeCoverage;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tries a subject on each of its sets of inputs, until one fails. A guest case has one set.
 * Whatever does not depend on the device is done once, for one thread.
 */
public final class SetTrials {
  private final Sides sides;
  private final InputSets inputs;
  private final Map<Subject, Oracle> oracles = new IdentityHashMap<>();
  private final Map<Subject, Map<DeviceProfile, Sides.Builds>> builds = new IdentityHashMap<>();
  private final List<RunResults.Problem> problems = new ArrayList<>();

  /** The time of the search, until a trial has counted it. */
  private long searchNanos;

  /** Searches for the subject's inputs. */
  public SetTrials(Subject subject, Sides sides) {
    long start = System.nanoTime();
    this.sides = sides;
    inputs = inputSets(subject);
    searchNanos = System.nanoTime() - start;
  }

  /** A search that breaks leaves a pair its default inputs, and its result says so. */
  private static InputSets inputSets(Subject subject) {
    try {
      return subject.inputSets();
    } catch (RuntimeException e) {
      return new InputSets(
          List.of(InputSets.Entry.unfollowed(subject, "the search for inputs threw " + e)),
          Optional.of(InputSets.Code.UNKNOWN));
    }
  }

  /** Returns what went wrong with the reference. */
  public List<RunResults.Problem> problems() {
    return problems;
  }

  /** Returns the trial of the set that decides, with the result of them all. It uses no cache. */
  public Trial on(Bench bench) {
    return on(bench, Cache.NONE);
  }

  Trial on(Bench bench, Cache cache) {
    long nanos = searchNanos;
    searchNanos = 0;
    List<Trial> trials = new ArrayList<>();
    for (InputSets.Entry set : inputs.sets()) {
      Oracle oracle = oracles.computeIfAbsent(set.subject(), this::oracle);
      Sides.Builds made = builds(set.subject(), bench);
      if (bench.device().usesGpu()) {
        // Cases can retire a GPU, and its probes must be on record even then.
        bench.survey().results();
      }
      long start = System.nanoTime();
      Trial trial = bench.judge(oracle, sides, made, cache);
      nanos += System.nanoTime() - start;
      trials.add(trial);
      if (trial.result().standing() == Standing.FAILED || !trial.problems().isEmpty()) {
        break;
      }
    }
    return inputs.code().isEmpty() ? trials.get(0) : ofAll(trials, Duration.ofNanos(nanos));
  }

  /** Returns what the sides make of the first set, which takes no reference. */
  Sides.Builds firstBuilds(Bench bench) {
    return builds(inputs.sets().get(0).subject(), bench);
  }

  private Sides.Builds builds(Subject subject, Bench bench) {
    return builds
        .computeIfAbsent(subject, unused -> new HashMap<>())
        .computeIfAbsent(
            bench.device().profile(), profile -> sides.build(bench.builder(), subject, profile));
  }

  /** A fault in the reference costs one case its reference, and the run its exit code. */
  private Oracle oracle(Subject subject) {
    try {
      return Oracle.of(subject).allowing(sides.limits());
    } catch (RuntimeException e) {
      problems.add(
          new RunResults.Problem(
              "", subject.name() + ": the reference threw " + subject.disclose(e.toString())));
      return new Oracle(subject, new ReferenceResult.Unsupported("the reference threw"));
    }
  }

  private Trial ofAll(List<Trial> trials, Duration time) {
    List<Judgement> judgements = trials.stream().map(Trial::judgement).toList();
    int deciding = Judge.decidingSet(judgements.stream().map(Judgement::verdict).toList());
    Trial worst = trials.get(deciding);
    CodeCoverage coverage = inputs.coverage(judgements);
    Verdict verdict = Judge.ofCoverage(worst.result().verdict(), inputs.missesTheChange(coverage));
    boolean fails = worst.result().standing() == Standing.FAILED;
    String remark = fails ? inputs.sets().get(deciding).remark() : "";
    String reason =
        verdict == worst.result().verdict()
            ? worst.result().reason() + (remark.isEmpty() ? "" : "; " + remark)
            : "none of head's new or altered code ran";
    return new Trial(
        worst.bench(),
        sides,
        worst.baseBuild(),
        worst.build(),
        worst.judgement(),
        worst
            .result()
            .ofAllSets(
                verdict, sides.standing(verdict), reason, coverage, time.toMillis() / 1000.0),
        Stream.concat(
                trials.stream().flatMap(trial -> trial.notes().stream()).limit(1),
                tolerated(worst, judgements).stream())
            .toList(),
        trials.stream().flatMap(trial -> trial.problems().stream()).toList(),
        fails ? worst.oracle().subject().sideFile() : Optional.empty());
  }

  private static Optional<String> tolerated(Trial trial, List<Judgement> judgements) {
    int bytes = judgements.stream().mapToInt(Judgement::toleratedBytes).sum();
    return Optional.of(
            "%s: %d bytes differ on %s within the side file's tolerance."
                .formatted(trial.result().name(), bytes, trial.result().device()))
        .filter(note -> bytes > 0);
  }
}
