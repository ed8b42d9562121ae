package dev.gpudiff.harness.quirk;

import dev.gpudiff.results.DeviceInfo;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Versions of one driver, in its vendor's own scheme. Both ends belong to the range, and an end
 * with fewer fields stands for all versions that start with them.
 *
 * @param from empty for no lower end
 * @param to empty for no upper end
 */
public record DriverRange(String driver, String from, String to) {
  static final Pattern VERSION = Pattern.compile("\\d{1,9}(\\.\\d{1,9})*");

  /** Windows numbers a driver's package with four fields. */
  private static final int PACKAGE_FIELDS = 4;

  private static final int FIRST_ADRENALIN_YEAR = 17;

  /** Returns whether a device's driver is in the range; nothing if the versions do not compare. */
  Optional<Boolean> holds(DeviceInfo device) {
    if (!driver.equals(device.driver())) {
      return Optional.of(false);
    }
    int[] version = fields(device.driverVersion());
    int[] lowest = fields(from);
    int[] highest = fields(to);
    if (!compares(version, lowest) || !compares(version, highest)) {
      return Optional.empty();
    }
    return Optional.of(compare(version, lowest) >= 0 && compare(version, highest) <= 0);
  }

  private boolean compares(int[] version, int[] end) {
    boolean sameScheme =
        !driver.equals("amd-proprietary") || amdScheme(version).equals(amdScheme(end));
    return end.length == 0 || version.length > 0 && sameScheme;
  }

  /** AMD numbers its package, its Adrenalin release and its Vulkan driver, each in its own way. */
  private static String amdScheme(int[] version) {
    if (version.length == PACKAGE_FIELDS) {
      return "package";
    }
    return version.length > 0 && version[0] >= FIRST_ADRENALIN_YEAR ? "Adrenalin" : "Vulkan";
  }

  /** Intel's build is the last two fields of its package's number; Vulkan gives only those. */
  private int[] fields(String version) {
    Matcher numbers = VERSION.matcher(version);
    if (!numbers.lookingAt()) {
      return new int[0];
    }
    int[] fields =
        Arrays.stream(numbers.group().split("\\.")).mapToInt(Integer::parseInt).toArray();
    boolean isIntelPackage = driver.equals("intel-windows") && fields.length == PACKAGE_FIELDS;
    return isIntelPackage ? Arrays.copyOfRange(fields, 2, PACKAGE_FIELDS) : fields;
  }

  boolean isEmpty() {
    int[] lowest = fields(from);
    int[] highest = fields(to);
    return compares(lowest, highest) && compare(lowest, highest) > 0;
  }

  private static int compare(int[] version, int[] end) {
    return Arrays.compare(Arrays.copyOf(version, end.length), end);
  }

  @Override
  public String toString() {
    if (from.equals(to)) {
      return (driver + " " + from).strip();
    }
    if (from.isEmpty() || to.isEmpty()) {
      return driver + (from.isEmpty() ? " up to " + to : " from " + from);
    }
    return driver + " " + from + " to " + to;
  }
}
