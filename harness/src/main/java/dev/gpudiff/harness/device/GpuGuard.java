package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Ending;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Looks after one physical GPU, for all the devices that run on it.
 *
 * <p>Their workers compile side by side but take turns to run, so that a hang is never blamed on a
 * bystander. A loss may have reset the GPU under the other workers, so it starts a new
 * <em>era</em>, with new workers. And the GPU may be someone's desktop, so the third loss retires
 * it. A worker that is killed from outside has done the GPU no harm, and is no loss.
 */
final class GpuGuard {
  private static final int LOSSES_TO_RETIRE = 3;
  private static final String RETIRED =
      "the device was retired after " + LOSSES_TO_RETIRE + " crashes or hangs";

  private final ResetPace pace;
  private final List<WorkerPool> pools = new ArrayList<>();
  private int losses;

  GpuGuard(ResetPace pace) {
    this.pace = pace;
  }

  /** Takes in the workers of one more device. */
  synchronized void watch(WorkerPool pool) {
    pools.add(pool);
    if (losses >= LOSSES_TO_RETIRE) {
      pool.retire(RETIRED);
    }
  }

  /** Runs a worker's loaded job in its turn. Returns nothing if the worker's era is over. */
  synchronized Optional<Ending> run(WorkerPool pool, int era, Worker worker, Duration timeout)
      throws WorkerLost {
    if (pool.era() != era) {
      return Optional.empty();
    }
    pace.awaitRoom();
    try {
      return Optional.of(worker.run(timeout));
    } catch (WorkerLost e) {
      if (e.isBlameless()) {
        throw e;
      }
      return countLoss(pool, era, e);
    }
  }

  /**
   * Returns the loss's ending, or nothing if another job's loss had ended that era, or may be this
   * one.
   */
  synchronized Optional<Ending> countLoss(WorkerPool pool, int era, WorkerLost loss) {
    if (pool.era() != era) {
      return Optional.empty();
    }
    // Each job that may have caused a shared loss is tried again by itself, and counts then.
    losses += loss.isShared() ? 0 : 1;
    pace.noteReset();
    for (WorkerPool each : pools) {
      if (losses >= LOSSES_TO_RETIRE) {
        each.retire(RETIRED);
      }
      each.endEra(each.era());
    }
    return loss.isShared() ? Optional.empty() : Optional.of(loss.ending());
  }
}
