package dev.gpudiff.results;

import java.util.function.UnaryOperator;

/**
 * A device and its driver.
 *
 * @param id unique within a run
 * @param driver the driver's short name, such as {@code radv}
 * @param driverVersion in the vendor's own scheme
 * @param driverInfo the driver's own description of its build
 */
public record DeviceInfo(
    String id,
    String name,
    Kind kind,
    String driver,
    String driverVersion,
    String driverInfo,
    String apiVersion,
    int vendorId,
    int deviceId,
    String pipelineCacheUuid) {
  /** What stands behind a device. Only a real one counts as its vendor's hardware. */
  public enum Kind {
    REAL,
    SOFTWARE,
    EMULATED,
    SIMULATED,
    /** Modules were compared, and nothing was dispatched. */
    NONE;

    /** Returns whether the driver that it names ran the modules, as {@code --require} asks. */
    public boolean runsItsDriver() {
      return this == REAL || this == SOFTWARE;
    }

    @Override
    public String toString() {
      return Labels.of(this);
    }
  }

  /** Stands in for a device when only modules are compared. */
  public static final DeviceInfo NO_DEVICE =
      new DeviceInfo("no-device", "modules compared only", Kind.NONE, "", "", "", "", 0, 0, "");

  /** Returns the same device under another id. */
  public DeviceInfo withId(String newId) {
    return new DeviceInfo(
        newId,
        name,
        kind,
        driver,
        driverVersion,
        driverInfo,
        apiVersion,
        vendorId,
        deviceId,
        pipelineCacheUuid);
  }

  /** Returns the same device with the text that its driver chose rewritten. */
  public DeviceInfo withText(UnaryOperator<String> rewrite) {
    return new DeviceInfo(
        id,
        rewrite.apply(name),
        kind,
        driver,
        rewrite.apply(driverVersion),
        rewrite.apply(driverInfo),
        apiVersion,
        vendorId,
        deviceId,
        pipelineCacheUuid);
  }
}
