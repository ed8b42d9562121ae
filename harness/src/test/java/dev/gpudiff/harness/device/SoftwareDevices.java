package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.host.UserCache;
import java.nio.file.Path;
import java.util.List;

/** The drivers that every test machine has. */
public final class SoftwareDevices {
  public static final String LAVAPIPE = "lavapipe";
  public static final String SWIFTSHADER = "swiftshader";

  /** The newest build of Mesa, which ci/setup unpacks. */
  public static final Path NEWEST_MESA = UserCache.locate().packages().resolve("mesa-of-sid");

  private SoftwareDevices() {}

  /** Opens the devices with these ids, or fails. */
  public static DeviceSet open(DeviceOptions options, String... ids) {
    return open(List.of(), options, ids);
  }

  /** Does the same on some drivers. */
  public static DeviceSet open(List<Path> drivers, DeviceOptions options, String... ids) {
    DeviceSet set =
        Discovery.open(drivers, List.of(ids), options, UserCache.locate(), notice -> {});
    assertThat(set.problems()).as("a driver or layer is missing: run ci/setup").isEmpty();
    return set;
  }
}
