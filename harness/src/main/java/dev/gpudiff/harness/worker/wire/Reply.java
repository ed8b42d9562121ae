package dev.gpudiff.harness.worker.wire;

import dev.gpudiff.harness.job.Cost;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Inspection;
import dev.gpudiff.protocol.DeviceProfile;
import java.util.List;

/** A message from a worker. */
public sealed interface Reply {
  /** The worker's first message. */
  record Adapters(List<Adapter> adapters) implements Reply {}

  /**
   * The device is ready.
   *
   * @param claimed what the driver says of it, before any probe
   */
  record Opened(DeviceProfile claimed) implements Reply {}

  /** The job is compiled. */
  record Loaded() implements Reply {}

  /** The job ran, was refused, or met an error after which the worker cannot go on. */
  record Ended(Ending ending) implements Reply {}

  /** What the driver made of the job's module. */
  record Inspected(Inspection inspection) implements Reply {}

  /** The reply to an {@link Order.ToSeat}. */
  record FromSeat(int seat, Reply reply) implements Reply {}

  /** The job was timed. */
  record Measured(Cost cost) implements Reply {}
}
