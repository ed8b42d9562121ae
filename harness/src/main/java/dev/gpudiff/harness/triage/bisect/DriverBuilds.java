package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.engine.Profiles;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.RunResults;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Builds of a driver, oldest first, as the user names them. Each starts when it is first needed.
 */
public final class DriverBuilds implements AutoCloseable {
  private final List<String> names;
  private final Function<String, DeviceSet> opener;
  private final Map<String, DeviceSet> opened = new HashMap<>();

  /** Takes a way to open one build's devices, of which the first is used. */
  public DriverBuilds(List<String> names, Function<String, DeviceSet> opener) {
    this.names = List.copyOf(names);
    this.opener = opener;
  }

  /** Returns the builds, oldest first. */
  public List<String> names() {
    return names;
  }

  /** Names a build by its version too, once it has started. */
  public String label(String build) {
    return Optional.ofNullable(opened.get(build))
        .flatMap(set -> set.devices().stream().findFirst())
        .map(Device::info)
        .map(info -> "%s %s (%s)".formatted(name(info), info.driverVersion(), build))
        .orElse(build);
  }

  private static String name(DeviceInfo device) {
    return device.kind().runsItsDriver() ? device.driver() : device.id();
  }

  /** Returns what both the oldest and the newest build that start can run. */
  public Optional<DeviceProfile> commonProfile() {
    return firstDevice(names)
        .flatMap(
            oldest ->
                firstDevice(newestFirst())
                    .map(newest -> Profiles.common(oldest.profile(), newest.profile())));
  }

  /** Says why a build has no device. */
  public String obstacle(String build) {
    return open(build).problems().stream()
        .map(RunResults.Problem::toString)
        .collect(Collectors.joining("; "));
  }

  List<String> newestFirst() {
    List<String> reversed = new ArrayList<>(names);
    Collections.reverse(reversed);
    return reversed;
  }

  Optional<Device> device(String build) {
    return open(build).devices().stream().findFirst();
  }

  private Optional<Device> firstDevice(List<String> builds) {
    return builds.stream().flatMap(build -> device(build).stream()).findFirst();
  }

  private DeviceSet open(String build) {
    return opened.computeIfAbsent(build, opener);
  }

  @Override
  public void close() {
    opened.values().forEach(DeviceSet::close);
  }
}
