package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.side.SideSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how revisions are built, and how long outside recompilers may take. */
final class BuildOptions {
  private static final double SHORTEST = 0.001;
  private static final int LONGEST = 86_400;

  @Option(
      names = "--repo",
      paramLabel = "DIR",
      description = "Take revisions from this repository (default: the working folder's).")
  private @Nullable Path repository;

  @Option(
      names = "--build",
      paramLabel = "COMMAND",
      description =
          "Build a copy of each revision with this, which prints exec:COMMAND or jar:FILE to name"
              + " its side.")
  private @Nullable String build;

  @Option(
      names = "--build-cache",
      paramLabel = "DIR",
      description = "Keep built revisions here (default: builds, in the user's cache).")
  private Path buildCache = SideSettings.DEFAULTS.buildCache();

  @Option(
      names = "--build-timeout",
      paramLabel = "SECONDS",
      description = "Time to build one revision (default: 3600).")
  private @Nullable Double buildTimeout;

  @Option(
      names = "--recompile-timeout",
      paramLabel = "SECONDS",
      description = "Time for a git:, jar: or exec: side to answer one case (default: 60).")
  private @Nullable Double recompileTimeout;

  SideSettings settings() {
    if (build != null && build.isBlank()) {
      throw new InputException("--build needs a command");
    }
    return new SideSettings(
        Optional.ofNullable(repository),
        Optional.ofNullable(build),
        buildCache,
        limit("--build-timeout", buildTimeout, SideSettings.DEFAULTS.buildLimit()),
        limit("--recompile-timeout", recompileTimeout, SideSettings.DEFAULTS.recompileLimit()));
  }

  private static Duration limit(String option, @Nullable Double seconds, Duration usual) {
    if (seconds == null) {
      return usual;
    }
    if (!(seconds >= SHORTEST && seconds <= LONGEST)) {
      throw new InputException(
          "%s %s: give seconds from %s to %s".formatted(option, seconds, SHORTEST, LONGEST));
    }
    return Duration.ofMillis(Math.round(seconds * 1000));
  }
}
