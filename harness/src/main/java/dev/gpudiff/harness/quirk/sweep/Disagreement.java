package dev.gpudiff.harness.quirk.sweep;

import dev.gpudiff.harness.quirk.DriverRange;
import dev.gpudiff.harness.quirk.Probe;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.results.DeviceInfo;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One class of operands on which some devices depart from the specification, or from other devices.
 *
 * @param label the operation and the class, as {@code covers} spells them
 * @param count on how many tuples they do
 * @param probe shows the first of those
 */
public record Disagreement(
    String label, Quirk.Kind kind, List<DeviceInfo> devices, int count, String about, Probe probe) {
  Disagreement withCount(int tuples) {
    return new Disagreement(label, kind, devices, tuples, about, probe);
  }

  /** Returns whether a quirk accounts for it, on a device where that quirk's probe fires. */
  public boolean isCoveredBy(Quirk quirk) {
    boolean tooMild = kind == Quirk.Kind.DRIVER_BUG && quirk.kind() == Quirk.Kind.ALLOWED;
    return !tooMild && quirk.covers(label);
  }

  /** Returns the quirk that it would be. A simulated device says nothing of its driver's range. */
  public Quirk draft() {
    String ids = devices.stream().map(DeviceInfo::id).collect(Collectors.joining("-"));
    String name = String.join("-", label, kind == Quirk.Kind.ALLOWED ? "on" : "wrong-on", ids);
    return new Quirk(
        name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9.]", "-"),
        about,
        kind,
        devices.stream()
            .filter(device -> device.kind() != DeviceInfo.Kind.SIMULATED)
            .map(
                device ->
                    new DriverRange(
                        device.driver(), device.driverVersion(), device.driverVersion()))
            .distinct()
            .toList(),
        List.of(),
        List.of(),
        Optional.empty(),
        Optional.empty(),
        List.of(label),
        Optional.empty(),
        /* rare= */ false,
        probe);
  }
}
