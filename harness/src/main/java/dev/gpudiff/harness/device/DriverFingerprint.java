package dev.gpudiff.harness.device;

import dev.gpudiff.harness.host.LoadedLibraries;
import dev.gpudiff.harness.job.Sha256;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All that is known to decide what a driver does, as one hash. */
final class DriverFingerprint {
  /** The variables of the loader, its layers, the dynamic linker, and each family of drivers. */
  private static final Pattern STEERING =
      Pattern.compile(
          "(VK|LD|GLIBC|MESA|NIR|GALLIUM|GALLIVM|DRAW|LP|LVP|LLVM|DRI|DRIRC|RADV|ACO|AMD|AMDVLK|RADEON|INTEL|ANV|NVK|NAK"
              + "|TU|IR3|PAN|PANVK|V3D|VN|HK|AGX|DZN|__GL|__NV|__VK|CUDA|NVIDIA|SWIFTSHADER|MVK)_.*");

  /**
   * The change time moves with every write, even one that restores the modification time. Java does
   * not give it on Windows, where a new driver comes as new files.
   */
  private static final String STAMPS =
      File.separatorChar == '\\'
          ? "size,lastModifiedTime,creationTime"
          : "unix:size,lastModifiedTime,ctime";

  private DriverFingerprint() {}

  /**
   * Returns nothing where a worker's libraries cannot be listed: a driver that was rebuilt keeps
   * its version, so the version alone is not to be trusted.
   *
   * @param facts the adapter, and how it is used
   */
  static Optional<String> of(long workerId, Map<String, String> environment, List<?> facts) {
    try {
      List<String> parts =
          new ArrayList<>(List.of(facts.toString(), System.getProperty("os.version")));
      new TreeMap<>(environment)
          .forEach(
              (name, value) -> {
                if (STEERING.matcher(name).matches()) {
                  parts.add(name + "=" + value);
                }
              });
      for (Path file : Stream.concat(libraries(workerId), settingsFiles()).toList()) {
        parts.add(file + " " + new TreeMap<>(Files.readAttributes(file, STAMPS)));
      }
      return Optional.of(Sha256.ofLines(parts));
    } catch (IOException | UnsupportedOperationException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  /**
   * The driver, its compiler, the loader and any layers; not Java's own, which load at no set time.
   */
  private static Stream<Path> libraries(long workerId) throws IOException {
    return LoadedLibraries.of(workerId).stream()
        .filter(file -> !file.startsWith(System.getProperty("java.home")))
        .filter(file -> !file.getFileName().toString().matches("(lib)?lwjgl.*"))
        .distinct()
        .sorted();
  }

  private static Stream<Path> settingsFiles() {
    return Stream.of(
            Path.of("/etc/drirc"),
            Path.of(System.getProperty("user.home"), ".drirc"),
            Path.of("SwiftShader.ini"),
            Path.of("vk_layer_settings.txt"))
        .filter(Files::exists);
  }
}
