package dev.gpudiff.harness.device;

import dev.gpudiff.harness.device.radv.RadvException;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.RunResults.Problem;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/**
 * The emulated devices that a user asked for.
 *
 * @param problems why one is not among them
 * @param sources the drivers whose compilers they use
 */
record Emulation(List<Device> devices, List<Problem> problems, List<Driver> sources) {
  /** Returns whether a glob asks for emulated devices, which no other glob matches. */
  static boolean isNamedBy(String glob) {
    return glob.toLowerCase(Locale.ROOT).startsWith("emulated");
  }

  /** Opens those that globs name, on each RADV among some drivers. */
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
    List<RadvCompiler> compilers =
        sizes.isEmpty() ? List.of() : compilers(drivers, options, problems);
    Iterator<DeviceInfo> infos =
        DriverNames.distinguish(
                compilers.stream()
                    .flatMap(
                        each -> sizes.stream().map(size -> EmulatedDevice.describe(each, size)))
                    .toList())
            .iterator();
    List<Device> devices = new ArrayList<>();
    for (RadvCompiler compiler : compilers) {
      int before = devices.size();
      for (int size : sizes) {
        DeviceInfo info = infos.next();
        try {
          devices.add(EmulatedDevice.open(compiler, size, info, options.timeout()));
        } catch (WorkerLost e) {
          problems.add(new Problem(info.id(), "would not start: " + e.detail()));
        }
      }
      if (devices.size() == before) {
        compiler.close();
      }
    }
    return new Emulation(devices, problems, compilers.stream().map(RadvCompiler::driver).toList());
  }

  /** A driver that is no RADV may be there for other devices, so it is no problem beside one. */
  private static List<RadvCompiler> compilers(
      List<Driver> drivers, DeviceOptions options, List<Problem> problems) {
    List<RadvCompiler> compilers = new ArrayList<>();
    List<String> reasons = new ArrayList<>();
    List<String> absences = new ArrayList<>();
    for (Driver driver : drivers) {
      try {
        RadvCompiler.open(driver, options)
            .ifPresentOrElse(compilers::add, () -> absences.add(CardlessRadv.absentFrom(driver)));
      } catch (RadvException e) {
        reasons.add(e.detail());
      }
    }
    (compilers.isEmpty() && reasons.isEmpty() ? absences : reasons)
        .forEach(
            why -> problems.add(new Problem(EmulatedDevice.FAMILY, "would not start: " + why)));
    return compilers;
  }

  private static boolean matches(String glob, int size) {
    return Discovery.matches(glob, EmulatedDevice.FAMILY)
        || Discovery.matches(glob, EmulatedDevice.idOf(size));
  }
}
