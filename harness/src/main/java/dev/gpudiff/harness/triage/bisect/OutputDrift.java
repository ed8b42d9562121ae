package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.triage.Reading;
import java.util.BitSet;
import java.util.Optional;

/**
 * The way from the oldest build's output to the newest's. A build in between can have a fault that
 * came and went, so only the bytes in which the ends differ are followed.
 *
 * @param newest absent if it varies from run to run; then every byte is followed
 * @param ignored bytes that vary by themselves
 */
record OutputDrift(Output oldest, Optional<Output> newest, BitSet ignored) {
  /** Returns the bytes in which an output differs from the oldest. */
  BitSet movedIn(Output output) {
    BitSet bytes = oldest.differing(output);
    bytes.andNot(ignored);
    return bytes;
  }

  /** Returns whether an output has moved in bytes in which the newest has not. */
  boolean strays(Output output) {
    BitSet elsewhere = movedIn(output);
    elsewhere.andNot(followed());
    return !followed().isEmpty() && !elsewhere.isEmpty();
  }

  private BitSet followed() {
    return newest.map(this::movedIn).orElseGet(BitSet::new);
  }

  Reading read(Output output, String account) {
    BitSet moved = movedIn(output);
    if (moved.isEmpty()) {
      return Reading.good(account);
    }
    if (strays(output)) {
      if (!moved.intersects(followed())) {
        return Reading.good("differs from the first, but not where the newest does");
      }
      if (newest.orElseThrow().differing(output).intersects(followed())) {
        return Reading.skipped("is like neither end, and " + account);
      }
    }
    return Reading.bad("differs from the first, and " + account);
  }
}
