package dev.gpudiff.harness.device;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * How long one device may compile a module. A sound driver needs a hundredth of this. One that
 * spins on an instruction does so in many cases, so once it has been caught it gets far less.
 */
final class CompileDeadline {
  private static final Duration LEAST = Duration.ofMinutes(1);
  private static final Duration PER_WORD = Duration.ofMillis(4);
  private static final Duration PER_WORD_ONCE_CAUGHT = Duration.ofMillis(1);

  private volatile boolean caught;

  /** Returns the deadline for a module: at least that of a dispatch, and at most the options'. */
  Duration of(int words, DeviceOptions limits) {
    Duration bySize =
        caught
            ? limits.timeout().plus(PER_WORD_ONCE_CAUGHT.multipliedBy(words))
            : Collections.max(List.of(limits.timeout(), LEAST.plus(PER_WORD.multipliedBy(words))));
    return Collections.min(List.of(bySize, limits.compileTimeout()));
  }

  /** Notes a missed deadline. A module that was given all the time there is may just be huge. */
  void missed(Duration deadline, DeviceOptions limits) {
    if (deadline.compareTo(limits.compileTimeout()) < 0) {
      caught = true;
    }
  }
}
