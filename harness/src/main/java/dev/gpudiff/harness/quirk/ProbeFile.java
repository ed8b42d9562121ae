package dev.gpudiff.harness.quirk;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.report.AtomicFile;
import dev.gpudiff.results.report.Privacy;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** What the probes showed on one device: a result file of {@code gpudiff quirks probe}. */
public record ProbeFile(int format, DeviceInfo device, List<ProbeResult> probes) {
  /** The version of the file format. */
  public static final int FORMAT = 1;

  /**
   * Reads one.
   *
   * @throws InputException if the file is none
   */
  public static ProbeFile read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + ": no such file; give one that 'quirks probe --out' wrote");
    }
    try {
      return ResultsJson.read(file, ProbeFile.class, FORMAT);
    } catch (IOException e) {
      throw new InputException(String.valueOf(e.getMessage()));
    }
  }

  /** Returns the file's name, which tells the driver and its version. */
  public String name() {
    String driver =
        device.kind() == DeviceInfo.Kind.SIMULATED
            ? device.id()
            : Quirk.Measurement.driverOf(device);
    return (driver + "-" + device.driverVersion()).replaceAll("[^\\w.-]", "-") + ".json";
  }

  /** Writes it into a folder, and returns where. */
  public Path writeInto(Path folder) {
    return write(folder.resolve(name()), ResultsJson.toJson(Privacy.here().of(this)) + "\n");
  }

  /** Replaces a text file, whole or not at all. */
  static Path write(Path file, String text) {
    try {
      Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
      AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
      return file;
    } catch (IOException e) {
      throw new InputException(file + ": cannot be written: " + e);
    }
  }
}
