package dev.gpudiff.harness.device;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/**
 * Spaces out the resets of all of a machine's GPUs. Windows stops the machine past five in a
 * minute, which two GPUs could reach before either is retired.
 */
final class ResetPace {
  /** Leaves room for a dispatch that is under way on each of two other GPUs. */
  private static final int MOST_RESETS = 3;

  private final Duration window;
  private final Deque<Long> latestResets = new ArrayDeque<>();

  ResetPace(Duration window) {
    this.window = window;
  }

  synchronized void noteReset() {
    latestResets.addLast(System.nanoTime());
    if (latestResets.size() > MOST_RESETS) {
      latestResets.removeFirst();
    }
  }

  /** Waits until the machine can stand one more reset, or the thread is interrupted. */
  synchronized void awaitRoom() {
    try {
      while (nanosToWait() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, nanosToWait());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private long nanosToWait() {
    return latestResets.size() < MOST_RESETS
        ? 0
        : latestResets.getFirst() + window.toNanos() - System.nanoTime();
  }
}
