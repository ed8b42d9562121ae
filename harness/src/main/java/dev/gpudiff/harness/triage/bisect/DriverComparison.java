package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.judge.Comparison;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.triage.Reading;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Holds driver builds against the first that can be tested: a bad one does something else. */
public final class DriverComparison {
  /** What is compared. */
  public enum Aspect {
    /** The bytes; a build that crashes or hangs is skipped. */
    OUTPUT,
    /** Whether the build crashes or hangs. */
    CRASH
  }

  private final DriverBuilds builds;
  private final Experiment experiment;
  private final int repeat;

  /** A hang is costly, so an observation that was taken to prepare the search serves in it too. */
  private final Map<String, Observation> spares = new HashMap<>();

  private final Map<String, Output> movedOutputs = new HashMap<>();
  private final Aspect aspect;
  private final boolean firstIsLost;
  private final Optional<OutputDrift> drift;

  /**
   * Runs the builds at both ends.
   *
   * @param chosen with none, a crash or hang of the newest build that runs, or else the output
   * @param repeat how many dispatches make a reading
   */
  public DriverComparison(
      DriverBuilds builds, Experiment experiment, Optional<Aspect> chosen, int repeat) {
    this.builds = builds;
    this.experiment = experiment;
    this.repeat = repeat;
    aspect =
        chosen.orElseGet(() -> startsLost(builds.newestFirst()) ? Aspect.CRASH : Aspect.OUTPUT);
    firstIsLost = startsLost(builds.names());
    drift =
        aspect == Aspect.OUTPUT
            ? firstWithOutput(builds.names()).map(this::driftFrom)
            : Optional.empty();
  }

  /** Returns what is compared. */
  public Aspect aspect() {
    return aspect;
  }

  /** Returns how many bytes are left out, as they can or do vary on one build. */
  public int ignoredBytes() {
    return drift.map(each -> each.ignored().cardinality()).orElse(0);
  }

  /** Dispatches on a build. */
  public Reading read(String build) {
    Reading reading = readOnce(build);
    for (int run = 1; run < repeat && reading.kind() == Reading.Kind.GOOD; run++) {
      reading = readOnce(build);
    }
    return reading;
  }

  /** Describes how a build's output was seen to differ from the first's. */
  public List<String> contrast(String build) {
    Output output = movedOutputs.get(build);
    return output == null || drift.isEmpty()
        ? List.of()
        : experiment.contrast(drift.get().movedIn(output), drift.get().oldest(), output);
  }

  /** Returns the builds that were seen to differ from the first where the newest does not. */
  public List<String> strays() {
    return builds.names().stream()
        .filter(movedOutputs::containsKey)
        .filter(
            build -> drift.orElseThrow().strays(Objects.requireNonNull(movedOutputs.get(build))))
        .toList();
  }

  private Reading readOnce(String build) {
    Observation seen = Optional.ofNullable(spares.remove(build)).orElseGet(() -> dispatch(build));
    String account = experiment.account(seen);
    if (aspect == Aspect.CRASH && wasTested(seen)) {
      return seen.output().isEmpty() == firstIsLost ? Reading.good(account) : Reading.bad(account);
    }
    if (seen.output().isPresent() && drift.isPresent()) {
      Output output = seen.output().get();
      if (!drift.get().movedIn(output).isEmpty()) {
        movedOutputs.put(build, output);
      }
      return drift.get().read(output, account);
    }
    return Reading.skipped(account);
  }

  private static boolean wasTested(Observation seen) {
    return seen.gaveOutput() || seen.misbehaved();
  }

  private OutputDrift driftFrom(String first) {
    BitSet ignored = experiment.chanceBytes();
    ignored.or(varyingBytes(first));
    String last = firstWithOutput(builds.newestFirst()).orElseThrow();
    BitSet unsteady = varyingBytes(last);
    unsteady.andNot(ignored);
    return new OutputDrift(
        outputOf(first), Optional.of(outputOf(last)).filter(newest -> unsteady.isEmpty()), ignored);
  }

  private BitSet varyingBytes(String build) {
    BitSet varying = new BitSet();
    for (int run = 1; run < Math.max(repeat, Comparison.RUNS_TO_CONFIRM); run++) {
      dispatch(build).output().ifPresent(again -> varying.or(outputOf(build).differing(again)));
    }
    return varying;
  }

  private Output outputOf(String end) {
    return peek(end).output().orElseThrow();
  }

  private Optional<String> firstWithOutput(List<String> inward) {
    return inward.stream().filter(build -> peek(build).output().isPresent()).findFirst();
  }

  /** Returns whether the first of some builds that can be tested crashes or hangs. */
  private boolean startsLost(List<String> inward) {
    return inward.stream()
        .map(this::peek)
        .filter(DriverComparison::wasTested)
        .limit(1)
        .anyMatch(seen -> seen.output().isEmpty());
  }

  private Observation peek(String build) {
    return spares.computeIfAbsent(build, this::dispatch);
  }

  private Observation dispatch(String build) {
    return builds
        .device(build)
        .map(experiment::on)
        .orElseGet(() -> Observation.untried(builds.obstacle(build)));
  }
}
