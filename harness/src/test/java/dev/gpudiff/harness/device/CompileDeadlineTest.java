package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.testng.annotations.Test;

/** How long a driver may compile. */
public class CompileDeadlineTest {
  private static final DeviceOptions USUAL = DeviceOptions.DEFAULTS;

  @Test
  public void itGrowsWithTheModuleAndIsNeverLessThanTheUsersTimeout() {
    CompileDeadline deadline = new CompileDeadline();
    assertThat(deadline.of(1_000, USUAL)).hasSeconds(64);
    assertThat(deadline.of(500_000, USUAL)).hasSeconds(300);
    assertThat(deadline.of(1_000, USUAL.withTimeout(Duration.ofSeconds(900)))).hasSeconds(900);
  }

  @Test
  public void aHangShortensItUnlessTheModuleWasHuge() {
    CompileDeadline deadline = new CompileDeadline();
    deadline.missed(deadline.of(500_000, USUAL), USUAL);
    assertThat(deadline.of(1_000, USUAL)).hasSeconds(64);
    deadline.missed(deadline.of(1_000, USUAL), USUAL);
    assertThat(deadline.of(1_000, USUAL)).hasSeconds(11);
  }
}
