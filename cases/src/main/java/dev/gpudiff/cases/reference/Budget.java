package dev.gpudiff.cases.reference;

import java.time.Duration;

/** Tells a long run from an endless one. */
final class Budget {
  /** A few seconds, in the unit of {@link Cost}. */
  private static final long WORK_PER_GROUP = 2_000_000_000L;

  /** A run may do the work of so many slowest groups: a million would otherwise take weeks. */
  private static final long SLOW_GROUPS = 100;

  private final long maxSteps;
  private final long maxWork;
  private long steps;
  private long work;
  private long workOfEndedGroups;

  /** The run went past its budget. */
  static final class Exhausted extends RuntimeException {
    private final long steps;

    private Exhausted(long steps) {
      super(null, null, false, false);
      this.steps = steps;
    }

    long steps() {
      return steps;
    }
  }

  private Budget(long maxSteps, long maxWork) {
    this.maxSteps = maxSteps;
    this.maxWork = maxWork;
  }

  /** Returns a budget that limits the work from one workgroup's end to the next. */
  static Budget standard() {
    return new Budget(Long.MAX_VALUE, WORK_PER_GROUP);
  }

  /** Returns a budget of about so much time from one workgroup's end to the next. */
  static Budget ofWork(Duration limit) {
    return new Budget(Long.MAX_VALUE, limit.toNanos());
  }

  /** Returns a budget of instructions, summed over all waves. */
  static Budget ofSteps(long maxSteps) {
    return new Budget(maxSteps, Long.MAX_VALUE);
  }

  /** Returns the same limits with nothing spent. */
  Budget renewed() {
    return new Budget(maxSteps, maxWork);
  }

  long steps() {
    return steps;
  }

  /** Returns about how long the work so far takes. */
  Duration spent() {
    return Duration.ofNanos(workOfEndedGroups + work);
  }

  /** Pays for an instruction. */
  void step(int cost) {
    if (steps == maxSteps || work > maxWork || workOfEndedGroups / SLOW_GROUPS > maxWork) {
      throw new Exhausted(steps);
    }
    steps++;
    work += cost;
  }

  /** Pays for work beyond the run's own instructions. */
  void spend(int cost) {
    work += cost;
  }

  void groupEnded() {
    workOfEndedGroups += work;
    work = 0;
  }
}
