package dev.gpudiff.harness.side;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.protocol.Layout;
import java.util.List;
import java.util.function.BiFunction;

/**
 * One run of a side's module.
 *
 * @param job what the device was given in the end
 * @param status bits of {@link Layout.Status} that the module could not set itself
 * @param strays where the module went out of range, in words
 */
public record Dispatch(Job job, Ending ending, int status, List<String> strays) {
  /** Gives a job to a device as it is. */
  public static final BiFunction<Device, Job, Dispatch> DIRECT =
      (device, job) -> new Dispatch(job, device.dispatch(job), 0, List.of());
}
