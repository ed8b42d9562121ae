package dev.gpudiff.ci.speed;

import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.results.ExitCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What every benchmark works with.
 *
 * @param launcher the {@code gpudiff} command
 * @param manifest of the one driver
 * @param scratch an empty folder, which the caller removes
 */
record Rig(Path launcher, Path manifest, Path scratch, int rounds) {
  /** Drivers keep caches of their own, which would warm every round but the first. */
  static final Map<String, String> COLD =
      Map.of("MESA_SHADER_CACHE_DISABLE", "true", "__GL_SHADER_DISK_CACHE", "0");

  Path newFolder() throws IOException {
    return Files.createTempDirectory(scratch, "");
  }

  DeviceSet openDevice() {
    DeviceSet set =
        Discovery.open(
            List.of(manifest), List.of(), DeviceOptions.DEFAULTS, UserCache.locate(), notice -> {});
    if (set.devices().size() != 1) {
      set.close();
      throw new IllegalStateException(manifest + " must give one device: " + set.problems());
    }
    return set;
  }

  boolean isGpu() {
    try (DeviceSet set = openDevice()) {
      return set.devices().get(0).usesGpu();
    }
  }

  /** Makes a whole run, reports included. It must pass, or its time would say nothing. */
  Usage.OfRun run(Path cache, List<String> arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(launcher.toString(), "run"));
    Stream.of("--driver", manifest, "--cache", cache, "--out", newFolder())
        .forEach(word -> command.add(word.toString()));
    command.addAll(arguments);
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log().toFile());
    builder.environment().putAll(COLD);
    Process run = builder.start();
    Usage.OfRun usage = Usage.follow(run);
    if (run.waitFor() != ExitCode.OK) {
      throw new IOException("the run did not pass:\n" + Files.readString(log()));
    }
    return usage;
  }

  /** Runs with an empty cache. */
  Usage.OfRun runCold(List<String> arguments) throws IOException, InterruptedException {
    return run(newFolder(), arguments);
  }

  private Path log() {
    return scratch.resolve("run.log");
  }
}
