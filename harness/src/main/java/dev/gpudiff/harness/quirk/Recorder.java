package dev.gpudiff.harness.quirk;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.harness.quirk.Quirk.Measurement;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.ProbeResult.Status;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Writes what probes showed into a registry's folder: the result file, and a line under {@code
 * measured} in each quirk that fired or was expected to. The rest of a quirk's file stays as it is.
 */
public record Recorder(Path folder) {
  private static final String KEY = "measured";

  /**
   * Records one device's results, and returns a line for each thing done or left undone.
   *
   * @throws InputException if the device is not a driver's own, or a file cannot be written
   */
  public List<String> record(ProbeFile seen) {
    DeviceInfo device = seen.device();
    requireMeasured(device);
    String driver = Measurement.driverOf(device);
    Registry registry = Registry.read(folder);
    String file = KEY + "/" + seen.name();
    Map<String, ProbeResult> results = new TreeMap<>();
    if (Files.exists(folder.resolve(file))) {
      ProbeFile.read(folder.resolve(file)).probes().forEach(old -> results.put(old.quirk(), old));
    }
    List<String> log = new ArrayList<>();
    Map<Quirk, List<Measurement>> edits = new LinkedHashMap<>();
    for (ProbeResult result : seen.probes()) {
      Optional<Quirk> quirk =
          registry
              .find(result.quirk())
              .filter(known -> known.probe().identity().equals(result.reading().probe()));
      if (quirk.isEmpty()) {
        log.add("Left out " + result.quirk() + ": the registry no longer has that probe.");
      } else if (result.status() != Status.NOT_RUN) {
        Status status = quirk.get().probe().judge(result.reading());
        results.put(
            result.quirk(), new ProbeResult(result.quirk(), driver, status, result.reading()));
        edits.put(quirk.get(), measurements(quirk.get(), device, status, file));
      }
    }
    ProbeFile merged =
        new ProbeFile(ProbeFile.FORMAT, device.withId(driver), List.copyOf(results.values()));
    log.add("Wrote " + merged.writeInto(folder.resolve(KEY)));
    edits.forEach(
        (quirk, measured) -> {
          if (!measured.equals(quirk.measured())) {
            log.add("Wrote " + rewrite(quirk, measured));
          }
        });
    return log;
  }

  /** Throws {@link InputException} unless a device's results come from a real driver's code. */
  public static void requireMeasured(DeviceInfo device) {
    if (!device.kind().runsItsDriver() && device.kind() != DeviceInfo.Kind.EMULATED) {
      throw new InputException(
          device.id() + " is " + device.kind() + ", and only measurements can be recorded");
    }
  }

  private static List<Measurement> measurements(
      Quirk quirk, DeviceInfo device, Status status, String file) {
    List<Measurement> measured = new ArrayList<>(quirk.measured());
    measured.removeIf(old -> old.isOf(device));
    if (status.fired() || status.isRight() && quirk.isInRange(device).orElse(true)) {
      measured.add(
          new Measurement(
              Measurement.driverOf(device), device.driverVersion(), status.fired(), file));
    }
    measured.sort(Comparator.comparing(Measurement::file));
    return measured;
  }

  private Path rewrite(Quirk quirk, List<Measurement> measured) {
    Path file = Objects.requireNonNull(Registry.files(folder).get(quirk.name()));
    String before = InputFiles.text(file);
    List<String> lines = new ArrayList<>(before.lines().toList());
    List<String> block = block(QuirkReader.fields(file.toString(), before), lines);
    block.removeIf(line -> !line.strip().startsWith("#"));
    if (!measured.isEmpty()) {
      block.addAll(0, measured.stream().map(Recorder::line).toList());
      block.add(0, KEY + ":");
    }
    String after = String.join("\n", lines) + "\n";
    // A file in a style that this edit would break is refused here, before it is replaced.
    QuirkReader.read(quirk.name(), file + ", with '" + KEY + "' added", after);
    return ProbeFile.write(file, after);
  }

  /**
   * Returns a view of the lines from {@code measured} up to the next key; if absent, of the end.
   */
  private static List<String> block(Fields quirk, List<String> lines) {
    int[] starts =
        quirk.keys().stream()
            .dropWhile(key -> !key.equals(KEY))
            .mapToInt(key -> quirk.key(key).line() - 1)
            .toArray();
    return lines.subList(
        starts.length > 0 ? starts[0] : lines.size(), starts.length > 1 ? starts[1] : lines.size());
  }

  private static String line(Measurement measurement) {
    return "  - {driver: %s, version: %s, present: %s, file: %s}"
        .formatted(
            QuirkText.scalar(measurement.driver()),
            QuirkText.scalar(measurement.version()),
            measurement.present(),
            measurement.file());
  }
}
