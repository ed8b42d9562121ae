package dev.gpudiff.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** The statistics of timing, on seeded noise. */
public class EstimateTest {
  /** Each time is off by about a third, and one in ten is ten times too long. */
  private static Estimate.Finding finding(Random random, int rounds, double ratio) {
    DoubleSupplier noisy =
        () -> 1e6 * Math.exp(random.nextGaussian() / 3) * (random.nextInt(10) == 0 ? 10 : 1);
    return Estimate.of(
            Stream.generate(
                    () ->
                        new Timing.Pair(
                            (long) noisy.getAsDouble(), (long) (ratio * noisy.getAsDouble())))
                .limit(rounds)
                .toList())
        .finding();
  }

  @Test
  public void equalSidesHardlyEverDiffer() {
    Random random = new Random(1);
    assertThat(
            Stream.generate(() -> finding(random, 32, 1))
                .limit(5000)
                .filter(Estimate.Finding.NO_MEASURABLE_DIFFERENCE::equals)
                .count())
        .isGreaterThanOrEqualTo(4995);
  }

  @Test
  public void aRealDifferenceShowsThroughNoise() {
    assertThat(finding(new Random(2), 2000, 0.85)).isEqualTo(Estimate.Finding.FASTER);
    assertThat(finding(new Random(3), 2000, 1.15)).isEqualTo(Estimate.Finding.SLOWER);
  }

  private static Estimate ofRatiosUpTo(int largest) {
    return Estimate.of(
        IntStream.rangeClosed(1, largest).mapToObj(ratio -> new Timing.Pair(1, ratio)).toList());
  }

  /** Two heads at most in 20 tosses has a chance of 211 in 2^20, and three 1,351: past 0.0005. */
  @Test
  public void theIntervalIsTheSignTests() {
    assertThat(ofRatiosUpTo(10).interval()).isNull();
    assertThat(ofRatiosUpTo(11).interval()).isEqualTo(new Estimate.Interval(1, 11));
    assertThat(ofRatiosUpTo(20))
        .isEqualTo(new Estimate(20, 1, 10.5, 10.5, new Estimate.Interval(3, 18)));
  }

  @Test
  public void aSteadyHalfPercentIsNoFinding() {
    assertThat(Estimate.of(Collections.nCopies(100, new Timing.Pair(1000, 1005))).finding())
        .isEqualTo(Estimate.Finding.NO_MEASURABLE_DIFFERENCE);
  }
}
