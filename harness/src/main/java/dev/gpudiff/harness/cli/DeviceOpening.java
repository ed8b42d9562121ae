package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.host.Pending;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens devices while the command does other work, and owns them. */
final class DeviceOpening implements AutoCloseable {
  private final Supplier<DeviceSet> open;
  private @Nullable Pending<DeviceSet> devices;

  DeviceOpening(Supplier<DeviceSet> open) {
    this.open = open;
  }

  /** Starts to open them, unless that has begun. */
  Pending<DeviceSet> start() {
    if (devices == null) {
      devices = Pending.start("devices", open);
    }
    return devices;
  }

  @Override
  public void close() {
    if (devices != null) {
      devices.ifMade(DeviceSet::close);
    }
  }
}
