package dev.gpudiff.harness.device;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * A limit on a process's work that a busy machine does not shorten. Otherwise one side could pass
 * it by chance, and fail. Work that is still going on when the time is up may use the rest of as
 * much CPU time.
 */
final class Deadline {
  /** A process that gets less than this part of a core is waiting, and not working. */
  private static final int LEAST_SHARE = 10;

  /** The clocks of processes tick in hundredths of a second. */
  private static final Duration SHORTEST_WAIT = Duration.ofMillis(250);

  private final CompletableFuture<?> work;
  private final Supplier<Duration> cpuClock;
  private final Duration end;

  private Deadline(CompletableFuture<?> work, Supplier<Duration> cpuClock, Duration end) {
    this.work = work;
    this.cpuClock = cpuClock;
    this.end = end;
  }

  /** Fails some work with a {@link TimeoutException} once it has had its time. */
  static void set(CompletableFuture<?> work, Duration limit, Supplier<Duration> cpuClock) {
    Duration used = cpuClock.get();
    new Deadline(work, cpuClock, used.plus(limit)).lookAfter(limit, used);
  }

  private void lookAfter(Duration wait, Duration usedBefore) {
    CompletableFuture<Boolean> isUp =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, wait.toNanos(), TimeUnit.NANOSECONDS);
    work.whenComplete((value, failure) -> isUp.complete(false));
    isUp.thenAccept(
        up -> {
          if (up) {
            look(wait, usedBefore);
          }
        });
  }

  private void look(Duration waited, Duration usedBefore) {
    Duration used = cpuClock.get();
    Duration left = end.minus(used);
    boolean works = used.minus(usedBefore).compareTo(waited.dividedBy(LEAST_SHARE)) >= 0;
    if (works && left.compareTo(SHORTEST_WAIT) >= 0) {
      lookAfter(left, used);
    } else {
      work.completeExceptionally(new TimeoutException());
    }
  }
}
