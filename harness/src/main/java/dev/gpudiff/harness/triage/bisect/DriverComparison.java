package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.engine.Oracle;
import dev.gpudiff.harness.side.Output;
import dev.gpudiff.harness.triage.bisect.Experiment.Gave;
import dev.gpudiff.harness.triage.bisect.Experiment.Lost;
import dev.gpudiff.harness.triage.bisect.Experiment.Sample;
import dev.gpudiff.harness.triage.bisect.Experiment.Untested;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Holds driver builds against the first that can be tested: a bad one does something else. */
public final class DriverComparison {
  /** How often the ends run, to show which of their bytes vary by themselves. */
  private static final int RUNS_AT_THE_ENDS = 4;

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

  /** A hang is costly, so a sample that was taken to prepare the search serves in it too. */
  private final Map<String, Sample> spares = new HashMap<>();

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
    Sample sample = Optional.ofNullable(spares.remove(build)).orElseGet(() -> dispatch(build));
    if (aspect == Aspect.CRASH && !(sample instanceof Untested)) {
      boolean likeFirst = (sample instanceof Lost) == firstIsLost;
      return likeFirst ? Reading.good(sample.account()) : Reading.bad(sample.account());
    }
    if (sample instanceof Gave gave && drift.isPresent()) {
      if (!drift.get().movedIn(gave.output()).isEmpty()) {
        movedOutputs.put(build, gave.output());
      }
      return drift.get().read(gave);
    }
    return Reading.skipped(sample.account());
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
    for (int run = 1; run < Math.max(repeat, RUNS_AT_THE_ENDS); run++) {
      if (dispatch(build) instanceof Gave again) {
        varying.or(Oracle.differing(outputOf(build), again.output()));
      }
    }
    return varying;
  }

  private Output outputOf(String end) {
    return ((Gave) peek(end)).output();
  }

  private Optional<String> firstWithOutput(List<String> inward) {
    return inward.stream().filter(build -> peek(build) instanceof Gave).findFirst();
  }

  /** Returns whether the first of some builds that can be tested crashes or hangs. */
  private boolean startsLost(List<String> inward) {
    return inward.stream()
        .map(this::peek)
        .filter(sample -> !(sample instanceof Untested))
        .limit(1)
        .anyMatch(Lost.class::isInstance);
  }

  private Sample peek(String build) {
    return spares.computeIfAbsent(build, this::dispatch);
  }

  private Sample dispatch(String build) {
    return builds
        .device(build)
        .map(experiment::on)
        .orElseGet(() -> new Untested(builds.obstacle(build)));
  }
}
