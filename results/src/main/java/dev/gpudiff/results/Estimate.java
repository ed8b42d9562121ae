package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * How head's time compares with base's.
 *
 * <p>The interval is the sign test's, which assumes nothing of the noise. A coin decides which side
 * leads each round, so when the sides cost the same each round is as likely to favour one as the
 * other, whatever else the machine is doing.
 *
 * @param ratio the median, over the rounds, of head's time over base's
 * @param interval holds the true median ratio with 99.9% confidence; absent with too few rounds
 */
public record Estimate(
    int rounds,
    double baseNanoseconds,
    double headNanoseconds,
    double ratio,
    @Nullable Interval interval) {
  private static final double RISK = 0.001;

  /** Less than this can come of where code and buffers happen to lie. */
  private static final double SMALLEST_DIFFERENCE = 0.01;

  /** The ends of a range of ratios. */
  public record Interval(double low, double high) {}

  /** What may be claimed of head. */
  public enum Finding {
    FASTER,
    SLOWER,
    NO_MEASURABLE_DIFFERENCE;

    @Override
    public String toString() {
      return Labels.of(this);
    }
  }

  /** Compares the rounds that have a time for both sides. */
  public static Estimate of(List<Timing.Pair> all) {
    List<Timing.Pair> pairs =
        all.stream().filter(pair -> pair.base() > 0 && pair.head() > 0).toList();
    if (pairs.isEmpty()) {
      return new Estimate(0, 0, 0, 1, null);
    }
    double[] ratios = sorted(pairs, pair -> (double) pair.head() / pair.base());
    int rank = lowestRank(ratios.length);
    return new Estimate(
        pairs.size(),
        median(sorted(pairs, Timing.Pair::base)),
        median(sorted(pairs, Timing.Pair::head)),
        median(ratios),
        rank == 0 ? null : new Interval(ratios[rank - 1], ratios[ratios.length - rank]));
  }

  /** Claims a difference only when the whole interval shows one. */
  @JsonProperty
  public Finding finding() {
    if (interval != null && interval.high() < 1 - SMALLEST_DIFFERENCE) {
      return Finding.FASTER;
    }
    return interval != null && interval.low() > 1 + SMALLEST_DIFFERENCE
        ? Finding.SLOWER
        : Finding.NO_MEASURABLE_DIFFERENCE;
  }

  /**
   * Returns the largest k for which fewer than k heads in so many tosses has half the risk at most.
   */
  private static int lowestRank(int tosses) {
    // In logarithms, since one outcome of over 1,074 tosses is rarer than any double.
    double logChance = -tosses * Math.log(2);
    double tail = Math.exp(logChance);
    int rank = 0;
    while (tail <= RISK / 2) {
      logChance += Math.log((double) (tosses - rank) / (rank + 1));
      tail += Math.exp(logChance);
      rank++;
    }
    return rank;
  }

  private static double[] sorted(List<Timing.Pair> pairs, ToDoubleFunction<Timing.Pair> figure) {
    return pairs.stream().mapToDouble(figure).sorted().toArray();
  }

  private static double median(double[] sorted) {
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
