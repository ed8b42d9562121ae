package dev.gpudiff.harness.bisect;

import dev.gpudiff.harness.bisect.Experiment.Gave;
import dev.gpudiff.harness.bisect.Experiment.Lost;
import dev.gpudiff.harness.bisect.Experiment.Sample;
import dev.gpudiff.harness.bisect.Experiment.Untested;
import dev.gpudiff.harness.run.Oracle;
import dev.gpudiff.harness.side.Output;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds driver builds against the first that can be tested: a bad one does something else. */
public final class DriverComparison {
  /** How often the first build runs, to show which of its bytes vary by themselves. */
  private static final int FIRST_BUILDS_RUNS = 4;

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

  private final Map<String, Output> differingOutputs = new HashMap<>();
  private final Aspect aspect;
  private final Optional<Sample> standard;
  private final BitSet ignored = new BitSet();

  /**
   * Runs the first build.
   *
   * @param chosen with none, a crash or hang of the newest build that runs, or else the output
   * @param repeat how many dispatches make a reading
   */
  public DriverComparison(
      DriverBuilds builds, Experiment experiment, Optional<Aspect> chosen, int repeat) {
    this.builds = builds;
    this.experiment = experiment;
    this.repeat = repeat;
    aspect = chosen.orElseGet(this::aspectOfNewest);
    Optional<String> first = builds.names().stream().filter(name -> tells(peek(name))).findFirst();
    standard = first.map(this::peek);
    if (aspect == Aspect.OUTPUT && standard.orElse(null) instanceof Gave gave) {
      ignored.or(experiment.chanceBytes());
      for (int run = 1; run < Math.max(repeat, FIRST_BUILDS_RUNS); run++) {
        if (dispatch(first.orElseThrow()) instanceof Gave again) {
          ignored.or(Oracle.differing(gave.output(), again.output()));
        }
      }
    }
  }

  /** Returns what is compared. */
  public Aspect aspect() {
    return aspect;
  }

  /** Returns how many bytes are left out, as they can or do vary on one build. */
  public int ignoredBytes() {
    return ignored.cardinality();
  }

  /** Dispatches on a build. */
  public Reading read(String build) {
    Reading reading = readOnce(build);
    for (int run = 1; run < repeat && reading.kind() == Reading.Kind.GOOD; run++) {
      reading = readOnce(build);
    }
    return reading;
  }

  /** Describes how the output of a build that read bad differs from the first's. */
  public List<String> contrast(String build) {
    Output output = differingOutputs.get(build);
    return output != null && standard.orElse(null) instanceof Gave first
        ? experiment.contrast(differences(first, output), first.output(), output)
        : List.of();
  }

  private Reading readOnce(String build) {
    Sample sample = Optional.ofNullable(spares.remove(build)).orElseGet(() -> dispatch(build));
    if (!tells(sample) || standard.isEmpty()) {
      return Reading.skipped(sample.account());
    }
    if (aspect == Aspect.OUTPUT
        && standard.get() instanceof Gave first
        && sample instanceof Gave gave) {
      int count = differences(first, gave.output()).cardinality();
      if (count == 0) {
        return Reading.good(sample.account());
      }
      differingOutputs.put(build, gave.output());
      return Reading.bad("differs from the first in " + count + " bytes, and " + sample.account());
    }
    boolean asFirst = (sample instanceof Lost) == (standard.get() instanceof Lost);
    return asFirst ? Reading.good(sample.account()) : Reading.bad(sample.account());
  }

  private BitSet differences(Gave first, Output output) {
    BitSet bytes = Oracle.differing(first.output(), output);
    bytes.andNot(ignored);
    return bytes;
  }

  private boolean tells(Sample sample) {
    return sample instanceof Gave || sample instanceof Lost && aspect == Aspect.CRASH;
  }

  private Aspect aspectOfNewest() {
    return builds.newestFirst().stream()
        .map(this::peek)
        .filter(sample -> !(sample instanceof Untested))
        .findFirst()
        .map(sample -> sample instanceof Lost ? Aspect.CRASH : Aspect.OUTPUT)
        .orElse(Aspect.OUTPUT);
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
