package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Another's device, perhaps with a poorer profile, and a count of the jobs that it was given. */
public final class BorrowedDevice implements Device {
  private final Device device;
  private final DeviceProfile profile;
  private final AtomicInteger dispatches = new AtomicInteger();

  /** Takes a profile that promises no more than the device's own. */
  public BorrowedDevice(Device device, DeviceProfile profile) {
    this.profile = profile;
    this.device = device;
  }

  int dispatches() {
    return dispatches.get();
  }

  @Override
  public Ending dispatch(Job job) {
    dispatches.incrementAndGet();
    return device.dispatch(job);
  }

  @Override
  public DeviceInfo info() {
    return device.info();
  }

  @Override
  public DeviceProfile profile() {
    return profile;
  }

  @Override
  public Optional<String> retirement() {
    return device.retirement();
  }

  @Override
  public void close() {}
}
