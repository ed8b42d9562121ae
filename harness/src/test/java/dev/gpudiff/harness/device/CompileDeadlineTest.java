package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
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

  @Test
  public void aModuleThatPassesItTwiceIsNotCompiledAgain() {
    Job slow =
        Shaders.job(
            Shaders.compile("void main() {" + "data[data[0] & 3u] ^= data[1];".repeat(300) + "}"));
    DeviceOptions hasty = new DeviceOptions(Duration.ofMillis(1), Duration.ofMillis(1), false);
    try (DeviceSet set = SoftwareDevices.open(hasty, SoftwareDevices.LAVAPIPE)) {
      Device device = set.devices().get(0);

      Ending first = device.dispatch(slow);
      Ending second = device.dispatch(slow);

      assertThat(first).isEqualTo(new Ending.Hung("still compiling after 0.001 s"));
      assertThat(second).isEqualTo(first).isNotSameAs(first);
      assertThat(device.dispatch(slow)).isSameAs(second);
    }
  }
}
