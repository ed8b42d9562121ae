package dev.gpudiff.harness.importer.glsl;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.importer.OutputFolder;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.plain.CannotRun;
import dev.gpudiff.results.Standing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds what originals write on some devices against their imported cases. It needs no RADV. */
public final class GlslCheck {
  /**
   * One original on one device.
   *
   * @param detail empty if it passed
   */
  public record Finding(String name, String device, Standing standing, String detail) {}

  private GlslCheck() {}

  /**
   * Checks the shaders at or below some paths.
   *
   * @param folder where their import went
   */
  public static List<Finding> run(List<Path> paths, Path folder, DeviceSet devices) {
    List<Device> witnesses = Original.witnesses(devices);
    if (!Files.isDirectory(folder)) {
      throw new InputException(
          folder + " is no folder; give the one that the shaders were imported into");
    }
    try (OutputFolder names = new OutputFolder(folder)) {
      List<Map.Entry<Path, String>> sources = List.copyOf(Original.find(paths, names).entrySet());
      return Threads.map(
              sources,
              Threads.cores(),
              source ->
                  witnesses.stream()
                      .map(device -> check(source.getKey(), source.getValue(), folder, device))
                      .toList())
          .stream()
          .flatMap(List::stream)
          .toList();
    }
  }

  private static Finding check(Path source, String name, Path folder, Device device) {
    String id = device.info().id();
    Path file = folder.resolve(name + CaseFiles.SUFFIX);
    if (!Files.exists(file)) {
      return new Finding(name, id, Standing.SKIPPED, "there is no " + file);
    }
    try {
      Case subject = CaseFiles.read(file, name);
      Original original = Original.read(source);
      Optional<byte[]> after = original.memoryAfter(subject, original.runOn(device));
      Optional<String> fault =
          after.isEmpty()
              ? Optional.of("the case has other inputs; import it again")
              : Misses.describe(subject, after.get());
      return new Finding(
          name, id, fault.isPresent() ? Standing.FAILED : Standing.PASSED, fault.orElse(""));
    } catch (CannotRun e) {
      return new Finding(name, id, Standing.SKIPPED, e.reason());
    }
  }
}
