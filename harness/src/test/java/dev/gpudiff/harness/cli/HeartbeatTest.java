package dev.gpudiff.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.host.Activity;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.testng.annotations.Test;

/** A long command says what it is waiting for, with no terminal. */
public class HeartbeatTest {
  @Test
  public void itNamesTheLongestWaitsOnOneLine() {
    List<Activity.Wait> waits =
        List.of(
            new Activity.Wait(List.of("3 of 9 cases done"), Duration.ofSeconds(30)),
            new Activity.Wait(List.of("big", "on lavapipe"), Duration.ofSeconds(21)),
            new Activity.Wait(List.of("a\n::error::b"), Duration.ofSeconds(2)),
            new Activity.Wait(List.of("small"), Duration.ZERO));

    assertThat(Heartbeat.line(Duration.ofSeconds(30), waits))
        .startsWith(
            "Still working after 30 s: 3 of 9 cases done (30 s); big, on lavapipe (21 s); a")
        .endsWith("(2 s); and 1 more")
        .doesNotContain("\n");
  }

  @Test
  public void itBeatsWhileWorkGoesOn() throws InterruptedException {
    BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    try (Heartbeat heartbeat = new Heartbeat(Duration.ofMillis(20), lines::add)) {
      assertThat(lines.poll(1, TimeUnit.MINUTES)).startsWith("Still working after");
    }
  }

  @Test
  public void anActivityIsListedInsideItsOwnAndOnlyWhileItLasts() {
    List<List<String>> during = Activity.of("outer", () -> Activity.of("inner", this::steps));

    assertThat(during).contains(List.of("outer", "inner"));
    assertThat(steps()).noneMatch(steps -> steps.contains("outer"));
  }

  private List<List<String>> steps() {
    return Activity.all().stream().map(Activity.Wait::steps).toList();
  }
}
