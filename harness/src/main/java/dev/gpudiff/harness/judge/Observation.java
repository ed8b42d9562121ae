package dev.gpudiff.harness.judge;

import dev.gpudiff.cases.Part;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one side did on one device, over all its runs. None of its sets is to be changed.
 *
 * @param output the first that means something; absent also when a file holds only its hash
 * @param wrong the bytes that were wrong in any run
 * @param omitted by name, the parts that it ran without, and what it did with each alone
 * @param excused how many elements of its first output a declared limit excused
 * @param scope the bytes that it is about, if not all
 */
public record Observation(
    SideResult result,
    Optional<Output> output,
    BitSet wrong,
    Variation variation,
    Map<String, SideResult> omitted,
    int excused,
    Optional<BitSet> scope) {
  Observation(
      SideResult result, Optional<Output> output, BitSet wrong, Variation variation, int excused) {
    this(result, output, wrong, variation, Map.of(), excused, Optional.empty());
  }

  /**
   * How the output differed from run to run.
   *
   * @param bytes those that were not the same in all runs
   * @param frequent those of them that changed too often for another side's steadiness to be luck
   * @param changes how many runs differed from the one before, anywhere but in bytes left to chance
   * @param example an output that is unlike the first
   */
  public record Variation(
      BitSet bytes,
      BitSet frequent,
      int changes,
      Optional<Streak> streak,
      Optional<Output> example) {
    /**
     * So many changes take at least half as many odd runs. If the sides are alike and take turns at
     * random, all of those fall on head less than once in 2^24 times.
     */
    static final int FREQUENT_CHANGES = 48;

    static final Variation NONE =
        new Variation(new BitSet(), new BitSet(), 0, Optional.empty(), Optional.empty());
  }

  /** The varying bytes that have had their latest value for too many runs for that to be luck. */
  public record Streak(BitSet bytes, Output latest) {
    static final int RUNS = Variation.FREQUENT_CHANGES / 2;
  }

  /** Returns the observation of a side that has no output. */
  public static Observation of(SideResult result) {
    return new Observation(result, Optional.empty(), new BitSet(), Variation.NONE, 0);
  }

  /** Returns the observation of one run that nothing judges. */
  public static Observation of(Output output) {
    SideResult result =
        new SideResult(State.RIGHT, "", null, 1, 0, output.sha256(), false, 0, List.of());
    return new Observation(result, Optional.of(output), new BitSet(), Variation.NONE, 0);
  }

  /** Returns the observation of a module that was not dispatched, for a reason. */
  public static Observation untried(String why) {
    return of(SideResult.undispatched(State.NOT_RUN, why, null));
  }

  /** Returns the same observation, as results should tell it. */
  public Observation withResult(SideResult other) {
    return new Observation(other, output, wrong, variation, omitted, excused, scope);
  }

  /** Returns the same observation, of a module that lacks some parts. */
  public Observation without(Map<String, SideResult> parts) {
    return new Observation(result, output, wrong, variation, parts, excused, scope);
  }

  /** Returns what it shows of one part, which writes some bytes. */
  Observation of(Part part, BitSet bytes) {
    SideResult alone = omitted.get(part.name());
    return alone == null ? within(bytes) : of(alone);
  }

  /** Returns what it shows of some bytes. A mere hash cannot be cut, and stays whole. */
  Observation within(BitSet bytes) {
    if (output.isEmpty()) {
      return this;
    }
    BitSet wrongThere = ByteSets.common(wrong, bytes);
    return new Observation(
        result.rechecked(wrongThere.cardinality(), List.of()),
        output,
        wrongThere,
        new Variation(
            ByteSets.common(varying(), bytes),
            ByteSets.common(variation.frequent(), bytes),
            variation.changes(),
            variation.streak(),
            variation.example()),
        Map.of(),
        0,
        Optional.of(bytes));
  }

  /** Returns whether it ran to its end at least once, and the output means something. */
  public boolean gaveOutput() {
    return result.outputSha256() != null && (result.state() == State.RIGHT || isWrong());
  }

  /** Returns whether it crashed, hung, gave invalid SPIR-V or drew a validation error. */
  public boolean misbehaved() {
    return switch (result.state()) {
      case CRASHED, HUNG, INVALID_SPIRV, VALIDATION_ERROR -> true;
      case RIGHT, WRONG, UNSUPPORTED, CUT_SHORT, NOT_RUN -> false;
    };
  }

  /** Returns whether it misbehaved or had a wrong byte, if only once. */
  public boolean isWrong() {
    return result.state() == State.WRONG || misbehaved();
  }

  BitSet varying() {
    return variation.bytes();
  }
}
