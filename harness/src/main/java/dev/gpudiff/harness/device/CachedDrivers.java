package dev.gpudiff.harness.device;

import dev.gpudiff.harness.host.UserCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The software drivers that are unpacked in the user's cache, from the distribution's packages. */
record CachedDrivers(UserCache cache) {
  private static final String CHROMIUM = "chromium-common";
  private static final String MESA = "mesa-vulkan-drivers";
  private static final String LOADER = "libvulkan.so.1";

  /** Returns a loader for a system that has none. */
  Optional<Path> loader() {
    return existing(chromiumFolder().resolve(LOADER))
        .or(() -> existing(mesaFolder().resolve("lib").resolve(LOADER)));
  }

  /** Returns the drivers that are there. */
  List<Driver> drivers() {
    Optional<Driver> swiftShader =
        existing(chromiumFolder().resolve("vk_swiftshader_icd.json"))
            .map(manifest -> Driver.of(manifest, loader()));
    Optional<Driver> lavapipe =
        existing(mesaFolder().resolve("lavapipe.json"))
            .map(manifest -> Driver.ofBuild(mesaFolder(), loader()));
    return Stream.concat(swiftShader.stream(), lavapipe.stream()).toList();
  }

  /** Returns whether this system's packages can give a driver. */
  static boolean canUnpack() {
    return Files.exists(Path.of("/etc/debian_version"));
  }

  /** Downloads and unpacks a driver, with no root. Returns why that failed, if it did. */
  Optional<String> unpack() {
    try {
      Process script =
          new ProcessBuilder(
                  "sh",
                  "-c",
                  Resources.text("unpack.sh"),
                  "unpack",
                  cache.packages().toString(),
                  "driver")
              .redirectErrorStream(true)
              .start();
      script.getOutputStream().close();
      List<String> output = script.inputReader().lines().toList();
      return script.onExit().join().exitValue() == 0
          ? Optional.empty()
          : Optional.of(
              String.join("\n", output.subList(Math.max(0, output.size() - 3), output.size())));
    } catch (IOException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private Path chromiumFolder() {
    return cache.packages().resolve(CHROMIUM).resolve("usr/lib/chromium");
  }

  private Path mesaFolder() {
    return cache.packages().resolve(MESA);
  }

  private static Optional<Path> existing(Path file) {
    return Optional.of(file).filter(Files::exists);
  }
}
