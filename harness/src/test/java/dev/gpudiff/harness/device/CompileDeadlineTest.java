package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.testng.annotations.Test;

/** How long a driver may compile. */
public class CompileDeadlineTest {
  private static final DeviceOptions USUAL = DeviceOptions.DEFAULTS;

  @Test
  public void itGrowsWithTheModuleAndIsNeverLessThanTheUsersTimeout() {
    assertThat(USUAL.compileDeadline(1_000)).hasSeconds(64);
    assertThat(USUAL.compileDeadline(500_000)).hasSeconds(300);
    assertThat(USUAL.withTimeout(Duration.ofSeconds(900)).compileDeadline(1_000)).hasSeconds(900);
  }
}
