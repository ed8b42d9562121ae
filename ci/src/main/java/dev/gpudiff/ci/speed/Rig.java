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

  /** Starts a whole run, reports included. */
  Process start(Path cache, List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(launcher.toString(), "run"));
    Stream.of("--driver", manifest, "--cache", cache, "--out", newFolder())
        .forEach(word -> command.add(word.toString()));
    command.addAll(arguments);
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log().toFile());
    builder.environment().putAll(COLD);
    return builder.start();
  }

  /** The time of a run that did not pass says nothing. */
  void awaitPass(Process run) throws IOException, InterruptedException {
    if (run.waitFor() != ExitCode.OK) {
      throw new IOException("the run did not pass:\n" + Files.readString(log()));
    }
  }

  /** Runs with an empty cache. */
  void runCold(List<String> arguments) throws IOException, InterruptedException {
    awaitPass(start(newFolder(), arguments));
  }

  private Path log() {
    return scratch.resolve("run.log");
  }
}
