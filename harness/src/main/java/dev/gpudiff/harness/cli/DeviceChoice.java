package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.device.DriverArgument;
import dev.gpudiff.harness.host.UserCache;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The options that choose devices. */
final class DeviceChoice {
  @Option(
      names = "--driver",
      paramLabel = "MANIFEST",
      description =
          "Use this Vulkan driver manifest in place of the system's; repeatable. A folder from ci/mesa works too. container:IMAGE"
              + " uses the driver in a container image; add ,dri or ,nvidia to give it the GPUs.")
  private List<String> drivers = new ArrayList<>();

  @Option(
      names = "--device",
      paramLabel = "GLOB",
      description =
          "Keep only devices whose id, name or driver matches; repeatable. Simulated devices, such as"
              + " simulated:amd-windows, and emulated:radv run only when named.")
  private List<String> globs = new ArrayList<>();

  boolean isGiven() {
    return !drivers.isEmpty() || !globs.isEmpty();
  }

  /** Returns the values of {@code --driver} in order, having checked each and started nothing. */
  List<String> drivers() {
    drivers.forEach(DriverArgument::check);
    return List.copyOf(drivers);
  }

  /** Opens the devices of one driver alone. */
  DeviceSet openOnly(String driver, DeviceOptions options, Consumer<String> notices) {
    return Discovery.openNamed(List.of(driver), globs, options, UserCache.locate(), notices);
  }

  DeviceSet open(DeviceOptions options, Consumer<String> notices) {
    return Discovery.openNamed(drivers, globs, options, UserCache.locate(), notices);
  }
}
