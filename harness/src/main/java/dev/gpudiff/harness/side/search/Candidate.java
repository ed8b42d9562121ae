package dev.gpudiff.harness.side.search;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.interpret.Trace;
import java.nio.ByteBuffer;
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
 * @param variety the logarithm of how many different dwords the modules wrote, or 0 if none
 * @param onlyHeadIsLoose whether head's result rests on chance, and base's does not
 * @param ways the edges that it took, of base at even numbers and of head at odd ones
 * @param outcomes those of comparisons, numbered likewise
 * @param compared with their sites numbered likewise
 * @param blocks head's that ran
 */
public record Candidate(
    Launch launch,
    Grade grade,
    int troubles,
    int variety,
    Difference difference,
    boolean onlyHeadIsLoose,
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

  /** How head's run is unlike base's, the likeliest to show on a device first. */
  public enum Difference {
    GROSS,
    /** Head races or rests on something undefined, and base does not. */
    BY_CHANCE,
    /** Only in the last bits of floats, which a device rounds in its own way. */
    SLIGHT,
    /** They went apart on the way, which a neighbouring launch may bring to light. */
    HIDDEN,
    NONE
  }

  private static final int SLIGHT_ULP = 64;
  private static final int MIXER = 0x9e3779b9;
  private static final int HASH_BITS = 7;

  static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparing(Candidate::grade)
          .thenComparing(each -> !each.writes())
          .thenComparingInt(each -> -Integer.numberOfLeadingZeros(each.troubles))
          .thenComparingInt(each -> -each.variety)
          .thenComparingInt(each -> -each.ways.cardinality());

  static Candidate of(
      Launch launch, Trace base, Trace head, Search.Allowance allowance, boolean areAlike) {
    Grade grade = base.metSpecialFloat() ? Grade.SPECIAL_FLOATS : Grade.SOUND;
    if (!base.ended() || base.races() > 0) {
      grade = base.ended() ? Grade.UNSTEADY : Grade.CUT_OFF;
    } else if (base.strays() > 0) {
      grade = Grade.STRAYS;
    }
    Difference difference = difference(base, head, allowance);
    List<Trace.Operands> compared = new ArrayList<>();
    base.operands().forEach(own -> compared.add(numbered(own, 0)));
    head.operands().forEach(own -> compared.add(numbered(own, 1)));
    return new Candidate(
        launch,
        grade,
        base.races() + base.strays(),
        Math.max(variety(launch, base), difference == Difference.NONE ? 0 : variety(launch, head)),
        difference == Difference.NONE && areAlike && base.course() != head.course()
            ? Difference.HIDDEN
            : difference,
        false,
        interleaved(base.edges(), head.edges()),
        interleaved(base.outcomes(), head.outcomes()),
        head.blocks(),
        compared,
        base.steps() + head.steps());
  }

  private static Difference difference(Trace base, Trace head, Search.Allowance allowance) {
    if (!base.endsLike(head)) {
      return Difference.GROSS;
    }
    Difference found = Difference.NONE;
    for (int i = 0; i < base.buffers().size(); i++) {
      byte[] before = base.buffers().get(i);
      byte[] after = head.buffers().get(i);
      if (!Arrays.equals(before, after) && !allowance.covers(i, before, after)) {
        if (!areNear(Dwords.fromBytes(before), Dwords.fromBytes(after))) {
          return Difference.GROSS;
        }
        found = Difference.SLIGHT;
      }
    }
    return base.races() == 0 && head.races() > 0 ? Difference.BY_CHANCE : found;
  }

  private static boolean areNear(int[] before, int[] after) {
    return IntStream.range(0, before.length)
        .allMatch(
            i -> {
              float one = Float.intBitsToFloat(before[i]);
              float other = Float.intBitsToFloat(after[i]);
              return before[i] == after[i]
                  || one == other
                  || Math.abs(one) >= Float.MIN_NORMAL
                      && Math.abs(one - other) <= SLIGHT_ULP * Math.ulp(one);
            });
  }

  /** Returns whether head did anything but what base did. */
  public boolean differs() {
    return difference.compareTo(Difference.HIDDEN) < 0;
  }

  boolean writes() {
    return variety > 0;
  }

  /** Returns what it is, now that each module has also run with chance falling the other way. */
  Candidate after(boolean baseWasSteady, boolean headWasSteady) {
    boolean isLoose = baseWasSteady && !headWasSteady;
    return new Candidate(
        launch,
        baseWasSteady ? grade : Grade.UNSTEADY,
        troubles,
        variety,
        isLoose && difference != Difference.GROSS ? Difference.BY_CHANCE : difference,
        isLoose,
        ways,
        outcomes,
        blocks,
        compared,
        steps);
  }

  /** Returns whether it writes, and runs one of these blocks if there are any. */
  boolean tellsOf(BitSet altered) {
    return writes() && (altered.isEmpty() || blocks.intersects(altered));
  }

  boolean isSteady() {
    return grade.compareTo(Grade.UNSTEADY) < 0;
  }

  private static int variety(Launch launch, Trace trace) {
    BitSet hashes = new BitSet();
    for (int i = 0; i < trace.buffers().size(); i++) {
      byte[] before = launch.buffers().get(i).content();
      byte[] after = trace.buffers().get(i);
      int first = Arrays.mismatch(before, after);
      ByteBuffer old = ByteBuffer.wrap(before);
      ByteBuffer now = ByteBuffer.wrap(after);
      for (int at = first & -Integer.BYTES; first >= 0 && at < after.length; at += Integer.BYTES) {
        if (old.getInt(at) != now.getInt(at)) {
          hashes.set(now.getInt(at) * MIXER >>> -HASH_BITS);
        }
      }
    }
    return Integer.SIZE - Integer.numberOfLeadingZeros(hashes.cardinality());
  }

  private static Trace.Operands numbered(Trace.Operands own, int side) {
    return new Trace.Operands(2 * own.site() + side, own.areFloats(), own.left(), own.right());
  }

  private static BitSet interleaved(BitSet even, BitSet odd) {
    BitSet both = new BitSet();
    even.stream().forEach(bit -> both.set(2 * bit));
    odd.stream().forEach(bit -> both.set(2 * bit + 1));
    return both;
  }
}
