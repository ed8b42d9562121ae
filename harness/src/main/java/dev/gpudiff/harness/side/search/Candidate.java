package dev.gpudiff.harness.side.search;

import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.interpret.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A launch that has been tried on both modules.
 *
 * @param troubles how often base raced or strayed
 * @param ways the edges that it took, of base at even numbers and of head at odd ones
 * @param outcomes those of comparisons, numbered likewise
 * @param blocks head's that ran
 * @param differs whether head did anything but what base did
 */
public record Candidate(
    Launch launch,
    Grade grade,
    int troubles,
    boolean writes,
    boolean differs,
    BitSet ways,
    BitSet outcomes,
    BitSet blocks,
    List<Trace.Operands> compared,
    long steps) {
  /** How surely equivalent modules give the same bytes for a launch, the surest first. */
  public enum Grade {
    SOUND,
    /** Drivers need not keep NaNs, infinities and denormals. */
    SPECIAL_FLOATS,
    /** It leaves its buffers, and so runs with range checks. */
    STRAYS,
    /** It races, or what it writes rests on something undefined. */
    UNSTEADY,
    CUT_OFF
  }

  static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparing(Candidate::grade)
          .thenComparing(each -> !each.writes)
          .thenComparingInt(each -> -Integer.numberOfLeadingZeros(each.troubles))
          .thenComparingInt(each -> -each.ways.cardinality());

  static Candidate of(Launch launch, Trace base, Trace head) {
    Grade grade = base.metSpecialFloat() ? Grade.SPECIAL_FLOATS : Grade.SOUND;
    if (!base.ended() || base.races() > 0) {
      grade = base.ended() ? Grade.UNSTEADY : Grade.CUT_OFF;
    } else if (base.strays() > 0) {
      grade = Grade.STRAYS;
    }
    List<Trace.Operands> compared = new ArrayList<>(base.operands());
    compared.addAll(head.operands());
    return new Candidate(
        launch,
        grade,
        base.races() + base.strays(),
        writes(launch, base) || writes(launch, head),
        !base.agreesWith(head) || base.races() == 0 && head.races() > 0,
        interleaved(base.edges(), head.edges()),
        interleaved(base.outcomes(), head.outcomes()),
        head.blocks(),
        compared,
        base.steps() + head.steps());
  }

  /** Returns what it is, now that each module has also run with chance falling the other way. */
  Candidate after(boolean baseWasSteady, boolean headWasSteady) {
    return new Candidate(
        launch,
        baseWasSteady ? grade : Grade.UNSTEADY,
        troubles,
        writes,
        differs || baseWasSteady && !headWasSteady,
        ways,
        outcomes,
        blocks,
        compared,
        steps);
  }

  /** Returns whether it writes, and runs one of these blocks if there are any. */
  boolean tellsOf(BitSet altered) {
    return writes && (altered.isEmpty() || blocks.intersects(altered));
  }

  boolean isSteady() {
    return grade.compareTo(Grade.UNSTEADY) < 0;
  }

  private static boolean writes(Launch launch, Trace trace) {
    return IntStream.range(0, trace.buffers().size())
        .anyMatch(i -> !Arrays.equals(trace.buffers().get(i), launch.buffers().get(i).content()));
  }

  private static BitSet interleaved(BitSet even, BitSet odd) {
    BitSet both = new BitSet();
    even.stream().forEach(bit -> both.set(2 * bit));
    odd.stream().forEach(bit -> both.set(2 * bit + 1));
    return both;
  }
}
