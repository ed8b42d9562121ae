package dev.gpudiff.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.testng.annotations.Test;

/** Only gpudiff's own words get a colour. */
public class ColoursTest {
  @Test
  public void aVerdictIsColouredAndTheNameAfterItIsNot() {
    assertThat(Colours.of("regression: @|green 1 passed|@ on lavapipe"))
        .isEqualTo("\033[31mregression\033[0m: @|green 1 passed|@ on lavapipe");
  }

  @Test
  public void aCountOfZeroStaysPlain() {
    assertThat(Colours.of("10 passed, 0 failed, 2 skipped"))
        .isEqualTo("\033[32m10 passed\033[0m, 0 failed, \033[33m2 skipped\033[0m");
  }
}
