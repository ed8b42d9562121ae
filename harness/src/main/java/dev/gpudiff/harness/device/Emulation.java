package dev.gpudiff.harness.device;

import dev.gpudiff.harness.device.radv.RadvException;
import dev.gpudiff.results.RunResults.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The emulated devices that a user asked for.
 *
 * @param problems why one is not among them
 * @param source the driver whose compiler they use
 */
record Emulation(List<Device> devices, List<Problem> problems, Optional<Driver> source) {
  /** Returns whether a glob asks for emulated devices, which no other glob matches. */
  static boolean isNamedBy(String glob) {
    return glob.toLowerCase(Locale.ROOT).startsWith("emulated");
  }

  /** Opens those that globs name, on the first RADV among some drivers. */
  static Emulation open(List<String> globs, List<Driver> drivers, DeviceOptions options) {
    List<Problem> problems = new ArrayList<>();
    for (String glob : globs) {
      if (EmulatedDevice.SUBGROUP_SIZES.stream().noneMatch(size -> matches(glob, size))) {
        List<String> ids =
            EmulatedDevice.SUBGROUP_SIZES.stream().map(EmulatedDevice::idOf).toList();
        String known = String.join(" and ", ids) + ", or " + EmulatedDevice.FAMILY + " for both";
        problems.add(
            new Problem("", "no device matches '" + glob + "'; the emulated devices are " + known));
      }
    }
    List<Integer> sizes =
        EmulatedDevice.SUBGROUP_SIZES.stream()
            .filter(size -> globs.stream().anyMatch(glob -> matches(glob, size)))
            .toList();
    if (!sizes.isEmpty()) {
      try {
        RadvCompiler compiler = RadvCompiler.open(drivers, options);
        List<Device> devices = start(compiler, sizes, options);
        return new Emulation(devices, problems, Optional.of(compiler.driver()));
      } catch (RadvException | WorkerLost e) {
        problems.add(new Problem(EmulatedDevice.FAMILY, "would not start: " + e.getMessage()));
      }
    }
    return new Emulation(List.of(), problems, Optional.empty());
  }

  private static List<Device> start(
      RadvCompiler compiler, List<Integer> sizes, DeviceOptions options) throws WorkerLost {
    try {
      List<Device> devices = new ArrayList<>();
      for (int size : sizes) {
        devices.add(EmulatedDevice.open(compiler, size, options.timeout()));
      }
      return devices;
    } catch (WorkerLost e) {
      compiler.close();
      throw e;
    }
  }

  private static boolean matches(String glob, int size) {
    return Discovery.matches(glob, EmulatedDevice.FAMILY)
        || Discovery.matches(glob, EmulatedDevice.idOf(size));
  }
}
