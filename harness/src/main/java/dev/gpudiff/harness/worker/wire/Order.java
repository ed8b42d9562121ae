package dev.gpudiff.harness.worker.wire;

import dev.gpudiff.harness.job.Job;

/** A message to a worker. */
public sealed interface Order {
  /** Create the device on one of the listed adapters. */
  record Open(int adapter) implements Order {}

  /**
   * Compile a job's pipeline, unless it is kept under the key, and fill its buffers.
   *
   * @param pipelineKey equal for jobs that can share a pipeline
   */
  record Load(String pipelineKey, Job job) implements Order {}

  /** Dispatch the job that was just loaded. */
  record Run() implements Order {}

  /**
   * Compile a job's module for subgroups of a size, and tell what the driver made of it.
   *
   * @param records whether to give a recording, as only RADV under Mesa's shim can
   */
  record Inspect(Job job, int subgroupSize, boolean records) implements Order {}

  /** An order for another of the process's seats than the first. Each seat has its own thread. */
  record ToSeat(int seat, Order order) implements Order {}

  /** Time a job that is known to run, on a pipeline that is not kept. */
  record Measure(Job job) implements Order {}
}
