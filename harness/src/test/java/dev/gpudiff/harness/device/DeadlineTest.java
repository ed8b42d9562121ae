package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** A deadline waits for work that shares its core, and for nothing else. */
public class DeadlineTest {
  private static final Duration LIMIT = Duration.ofMillis(500);

  /** The CPU clock's milliseconds at the start, and at each look that must be made. */
  @DataProvider
  Object[][] clocks() {
    return new Object[][] {
      {"it had a core", List.of(7000, 7500)},
      {"it had several", List.of(7000, 9000)},
      {"it waits", List.of(7000, 7040)},
      {"its clock cannot be read", List.of(0, 0)},
      {"it had a part of a core", List.of(7000, 7100, 7200, 7400)},
      {"it worked, and now waits", List.of(7000, 7100, 7110)}
    };
  }

  @Test(dataProvider = "clocks", timeOut = 30_000)
  public void timeIsUpAtTheLastLook(String how, List<Integer> millis) {
    Deque<Integer> readings = new ArrayDeque<>(millis);
    CompletableFuture<String> work = new CompletableFuture<>();

    Deadline.set(work, LIMIT, () -> Duration.ofMillis(readings.remove()));

    assertThatThrownBy(work::get).hasCauseInstanceOf(TimeoutException.class);
    assertThat(readings).as(how).isEmpty();
  }

  @Test(timeOut = 30_000)
  public void slowedWorkMayEndLate() {
    Deque<Integer> readings = new ArrayDeque<>(List.of(0, 100, 200));
    CompletableFuture<String> work = new CompletableFuture<>();

    Deadline.set(
        work,
        LIMIT,
        () -> {
          if (readings.size() == 1) {
            work.complete("done");
          }
          return Duration.ofMillis(readings.remove());
        });

    assertThat(work.join()).isEqualTo("done");
  }
}
