package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Cost;
import dev.gpudiff.harness.job.Job;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A stopwatch with a worker of its own, which starts at the first job. */
final class WorkerStopwatch implements Stopwatch {
  private final WorkerPool.Starter starter;
  private final Duration limit;
  private @Nullable Worker worker;

  WorkerStopwatch(WorkerPool.Starter starter, Duration limit) {
    this.starter = starter;
    this.limit = limit;
  }

  @Override
  public Cost measure(Job job) throws IOException {
    try {
      return OutsideKills.despite(() -> attempt(job));
    } catch (WorkerLost e) {
      throw new IOException(e.detail(), e);
    }
  }

  private Cost attempt(Job job) throws WorkerLost {
    if (worker == null || !worker.isAlive()) {
      worker = starter.start();
      // The first pipeline also pays for setting up the driver's compiler.
      worker.measure(CacheBuster.addTo(job), limit);
    }
    return worker.measure(CacheBuster.addTo(job), limit);
  }

  @Override
  public void close() {
    if (worker != null) {
      worker.close();
    }
  }
}
