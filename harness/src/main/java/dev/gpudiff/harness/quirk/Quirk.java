package dev.gpudiff.harness.quirk;

import dev.gpudiff.harness.quirk.model.Model;
import dev.gpudiff.harness.quirk.model.Models;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Labels;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.ProbeResult.Status;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something that a driver does and others do not, in a form that can be checked.
 *
 * @param affects the drivers and versions that are expected to have it
 * @param reported where others have described it
 * @param measured what its probe showed, where that is or was expected to be the quirk
 * @param model the name of its model
 * @param covers the disagreements of a sweep that it accounts for, as {@code operation/operands};
 *     either may be a star
 * @param spoils the jobs that are kept from a device on which its probe fires
 * @param rare whether it is so particular that a run looks for it only on the drivers that have it
 */
public record Quirk(
    String name,
    String about,
    Kind kind,
    List<DriverRange> affects,
    List<String> reported,
    List<Measurement> measured,
    Optional<Workaround> workaround,
    Optional<String> model,
    List<String> covers,
    Optional<Spoiled> spoils,
    boolean rare,
    Probe probe) {
  /** Whose fault it is. */
  public enum Kind {
    DRIVER_BUG,
    /** Vulkan permits it, or leaves the result undefined. */
    ALLOWED,
    DISPUTED,
    /** One packaging of the driver has it. */
    BROKEN_BUILD;

    @Override
    public String toString() {
      return Labels.of(this);
    }
  }

  /**
   * How a recompiler keeps clear of it.
   *
   * @param switches each change that must be on, as {@code +NAME}, or off, as {@code -NAME}
   */
  public record Workaround(String about, List<String> switches) {}

  /**
   * A recorded result of the probe. For its very version, it overrules the ranges.
   *
   * @param file the result file, relative to the registry
   */
  public record Measurement(String driver, String version, boolean present, String file) {
    boolean isOf(DeviceInfo device) {
      return driver.equals(driverOf(device)) && version.equals(device.driverVersion());
    }

    /** An emulated device shows only a compiler, so its results never stand for the driver's. */
    static String driverOf(DeviceInfo device) {
      return device.kind() == DeviceInfo.Kind.EMULATED
          ? device.id().replaceFirst("(-\\d+)-.*", "$1")
          : device.driver();
    }
  }

  /** Returns its model, if its behaviour is understood. */
  public Optional<Model> behaviour() {
    return model.map(Models.BY_NAME::get);
  }

  /** Returns the drivers that have it, in any version. */
  public List<String> drivers() {
    return Stream.concat(
            affects.stream().map(DriverRange::driver),
            measured.stream().filter(Measurement::present).map(Measurement::driver))
        .filter(driver -> !driver.startsWith("emulated:"))
        .distinct()
        .toList();
  }

  /** Returns whether one of its {@code covers} takes in a label. */
  public boolean covers(String label) {
    return covers.stream().anyMatch(each -> label.matches(each.replace("*", ".*")));
  }

  /** Returns "measured" once its probe has been recorded firing, and "reported" until then. */
  public String evidence() {
    return measured.stream().anyMatch(Measurement::present) ? "measured" : "reported";
  }

  /** Judges what its probe showed on a device. */
  public ProbeResult judge(DeviceInfo device, ProbeResult.Reading reading) {
    Status seen = probe.judge(reading);
    // Where no wrong values are known, those of the model are the quirk on a simulated device.
    if (seen == Status.OTHER
        && device.kind() == DeviceInfo.Kind.SIMULATED
        && model.isPresent()
        && probe.wrong().isEmpty()
        && reading.ending() == probe.symptom()) {
      seen = Status.PRESENT;
    }
    boolean expected = expectation(device).orElse(seen.fired());
    if (seen == Status.PRESENT && !expected) {
      seen = Status.NEW;
    } else if (seen == Status.ABSENT && expected) {
      seen = Status.STALE;
    }
    return new ProbeResult(name, device.id(), seen, reading);
  }

  private Optional<Boolean> expectation(DeviceInfo device) {
    return measured.stream()
        .filter(measurement -> measurement.isOf(device))
        .map(Measurement::present)
        .findFirst()
        .or(() -> isInRange(device));
  }

  /** Returns nothing when that cannot be told, as for a device that only imitates its driver. */
  Optional<Boolean> isInRange(DeviceInfo device) {
    List<Optional<Boolean>> answers = affects.stream().map(range -> range.holds(device)).toList();
    if (device.kind() == DeviceInfo.Kind.SIMULATED) {
      return Optional.empty();
    }
    if (answers.contains(Optional.of(true))) {
      return Optional.of(true);
    }
    return answers.contains(Optional.<Boolean>empty()) ? Optional.empty() : Optional.of(false);
  }
}
