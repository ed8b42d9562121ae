package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Cost;
import dev.gpudiff.harness.job.Job;
import java.io.IOException;

/** Times jobs on one device, for one thread. */
public interface Stopwatch extends AutoCloseable {
  /**
   * Compiles a job as if the driver had never seen it, and dispatches it.
   *
   * @throws IOException if the driver crashed or hung
   */
  Cost measure(Job job) throws IOException;

  @Override
  void close();
}
