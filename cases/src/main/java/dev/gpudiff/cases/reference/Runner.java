package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.semantics.Flow;

/** Runs one wave, a slice at a time. */
abstract class Runner implements Flow {
  /** How many instructions a wave runs before the next gets its turn. */
  private static final int SLICE = 1024;

  /** Where a wave stands. */
  enum Status {
    READY,
    AT_BARRIER,
    ENDED
  }

  private final int index;
  private int remaining;
  private Status status = Status.READY;

  Runner(int index) {
    this.index = index;
  }

  /** Runs one instruction. */
  abstract void advance();

  /** Runs until the slice is used up, or the wave has to wait or ends. */
  final void run() {
    for (remaining = SLICE; remaining > 0 && status == Status.READY; remaining--) {
      advance();
    }
  }

  final Status status() {
    return status;
  }

  final void stop(Status where) {
    status = where;
  }

  final void leaveBarrier() {
    if (status == Status.AT_BARRIER) {
      status = Status.READY;
    }
  }

  @Override
  public final int waveIndex() {
    return index;
  }

  @Override
  public final void pause() {
    remaining = 0;
  }
}
