package dev.gpudiff.ci.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.testng.annotations.Test;

/** A ratio is the median of rounds in which the two took turns. */
public class RatioTest {
  @Test
  public void theMedianDecides() {
    List<Ratio.Round> rounds =
        List.of(new Ratio.Round(9, 1), new Ratio.Round(1, 2), new Ratio.Round(4, 4));

    assertThat(new Ratio("one", 1, rounds))
        .hasToString(
            "one: 1.000 (0.500 to 9.000 in 3 rounds; 4.00 s over 2.00 s); at most 1.0: met");
    assertThat(new Ratio("one", 0.9, rounds).toString()).endsWith("MISSED");
  }

  @Test
  public void aBaselineThatWasRepeatedCountsOnce() {
    Ratio ratio = new Ratio("one", 12, List.of(new Ratio.Round(13, 10))).withBaselineOver(10);

    assertThat(ratio.toString()).contains(": 13.000 ", "13.00 s over 1.00 s").endsWith("MISSED");
  }

  @Test
  public void memoryMustBeBothSmallAndFlat() {
    PeakMemory few = new PeakMemory(2, 1000, 100);

    assertThat(new PeakMemory(20, 1090, 100).against(few)).contains("1024: MISSED", "1.1: met");
    assertThat(new PeakMemory(20, 1000, 111).against(few)).contains("1024: met", "1.1: MISSED");
  }

  @Test
  public void whoGoesFirstAlternates() throws IOException, InterruptedException {
    StringBuilder order = new StringBuilder();

    Ratio.interleaved("", 1, 3, () -> order.append('A'), () -> order.append('B'));

    assertThat(order).hasToString("ABBAAB");
  }
}
