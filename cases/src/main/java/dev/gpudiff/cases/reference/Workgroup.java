package dev.gpudiff.cases.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** A workgroup that has started: its waves take turns, and meet at barriers. */
final class Workgroup {
  /** How many workgroups may wait for one another. */
  private static final int RESIDENT_GROUPS = 256;

  /** How many slices each wave gets before other workgroups get their turn. */
  private static final int ROUNDS = 64;

  private final List<Runner> waves;
  private final Runnable atBarrier;
  private final Runnable atEnd;

  Workgroup(List<Runner> waves, Runnable atBarrier, Runnable atEnd) {
    this.waves = new ArrayList<>(waves);
    this.atBarrier = atBarrier;
    this.atEnd = atEnd;
  }

  /**
   * Runs the workgroups of a dispatch. One normally ends in its first turn; one that does not may
   * be waiting for others.
   */
  static void runAll(int count, IntFunction<Workgroup> starter, Budget budget) {
    List<Workgroup> resident = new ArrayList<>();
    int started = 0;
    while (started < count || !resident.isEmpty()) {
      if (started < count && resident.size() < RESIDENT_GROUPS) {
        resident.add(starter.apply(started++));
      }
      if (resident.removeIf(Workgroup::run)) {
        budget.groupEnded();
      }
    }
  }

  /** Runs for a while, and returns whether all waves have ended. */
  private boolean run() {
    for (int round = 0; round < ROUNDS; round++) {
      waves.forEach(Runner::run);
      waves.removeIf(wave -> wave.status() == Runner.Status.ENDED);
      if (waves.isEmpty()) {
        atEnd.run();
        return true;
      }
      if (waves.stream().allMatch(wave -> wave.status() == Runner.Status.AT_BARRIER)) {
        atBarrier.run();
        waves.forEach(Runner::leaveBarrier);
      }
    }
    return false;
  }
}
