package dev.gpudiff.harness.device;

import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.results.RunResults;
import java.util.ArrayList;
import java.util.List;

/**
 * The open devices of a run, which it owns.
 *
 * @param problems why a device that was asked for is not among them
 */
public record DeviceSet(
    List<Device> devices, List<RunResults.Problem> problems, DeviceOptions options)
    implements AutoCloseable {
  /** Returns why a device is not among them, or has since gone out of use. */
  public List<RunResults.Problem> allProblems() {
    List<RunResults.Problem> all = new ArrayList<>(problems);
    for (Device device : devices) {
      device
          .retirement()
          .ifPresent(why -> all.add(new RunResults.Problem(device.info().id(), why)));
    }
    return all;
  }

  @Override
  public void close() {
    Threads.map(
        devices,
        Math.max(1, devices.size()),
        device -> {
          device.close();
          return device;
        });
  }
}
