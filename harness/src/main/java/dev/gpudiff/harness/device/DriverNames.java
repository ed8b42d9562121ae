package dev.gpudiff.harness.device;

import dev.gpudiff.harness.worker.wire.Adapter;
import dev.gpudiff.results.DeviceInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns Vulkan's numbers into the names and versions that people use. */
public final class DriverNames {
  /** The short name of each {@code VkDriverId}, from 1. */
  public static final List<String> ALL =
      List.of(
          """
          amd-proprietary amdvlk radv nvidia intel-windows anv imagination qualcomm arm swiftshader
          ggp broadcom lavapipe moltenvk coreavi juice verisilicon turnip v3dv panvk samsung venus
          dozen nvk powervr-mesa honeykrisp vulkan-sc-emulation kosmickrisp"""
              .split("\\s+"));

  private static final int CPU_DEVICE_TYPE = 4;
  private static final Pattern MESA_VERSION = Pattern.compile("Mesa (\\d+\\.\\d+\\.\\d+)");

  private static final Pattern ADRENALIN_VERSION =
      Pattern.compile("\\d{2}(\\.\\d+){1,2}(?![.\\w])");

  private DriverNames() {}

  /** Describes an adapter, with its driver's name as its id. */
  static DeviceInfo describe(Adapter adapter) {
    int id = adapter.driverId();
    String driver = id >= 1 && id <= ALL.size() ? ALL.get(id - 1) : "driver-" + id;
    return new DeviceInfo(
        driver,
        adapter.name(),
        adapter.type() == CPU_DEVICE_TYPE ? DeviceInfo.Kind.SOFTWARE : DeviceInfo.Kind.REAL,
        driver,
        version(driver, adapter),
        adapter.driverInfo(),
        vulkanVersion(adapter.apiVersion()),
        adapter.vendorId(),
        adapter.deviceId(),
        adapter.pipelineCacheUuid());
  }

  /** Makes ids unique: by the driver's version where that is enough, else by a number too. */
  static List<DeviceInfo> distinguish(List<DeviceInfo> devices) {
    Set<String> taken = new HashSet<>();
    List<DeviceInfo> named = new ArrayList<>();
    for (DeviceInfo device : devices) {
      boolean severalVersions =
          devices.stream()
              .filter(other -> other.id().equals(device.id()))
              .anyMatch(other -> !other.driverVersion().equals(device.driverVersion()));
      String stem = device.id() + (severalVersions ? "-" + device.driverVersion() : "");
      String id = stem;
      for (int copy = 2; !taken.add(id); copy++) {
        id = stem + "-" + copy;
      }
      named.add(device.withId(id));
    }
    return named;
  }

  private static String version(String driver, Adapter adapter) {
    // Old lavapipe gives 0.0.1 as its number, so Mesa's text comes first.
    Matcher mesa = MESA_VERSION.matcher(adapter.driverInfo());
    if (mesa.find()) {
      return mesa.group(1);
    }
    Matcher adrenalin = ADRENALIN_VERSION.matcher(adapter.driverInfo());
    int packed = adapter.driverVersion();
    return switch (driver) {
      case "nvidia" ->
          adapter.driverInfo().matches("[\\d.]+")
              ? adapter.driverInfo()
              : String.format(Locale.ROOT, "%d.%02d", packed >>> 22, packed >>> 14 & 0xff);
      case "intel-windows" -> (packed >>> 14) + "." + (packed & 0x3fff);
      case "amd-proprietary" -> adrenalin.lookingAt() ? adrenalin.group() : vulkanVersion(packed);
      case "moltenvk" -> packed / 10_000 + "." + packed / 100 % 100 + "." + packed % 100;
      default -> vulkanVersion(packed);
    };
  }

  private static String vulkanVersion(int packed) {
    return (packed >>> 22) + "." + (packed >>> 12 & 0x3ff) + "." + (packed & 0xfff);
  }
}
