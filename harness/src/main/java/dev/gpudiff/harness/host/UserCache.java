package dev.gpudiff.harness.host;

import java.nio.file.Path;
import java.util.Optional;

/** The folder where gpudiff keeps what it can fetch or compute again. */
public record UserCache(Path root) {
  /** Returns {@code $GPUDIFF_CACHE}, else {@code gpudiff} in the user's cache folder. */
  public static UserCache locate() {
    Path home = variable("HOME").orElse(Path.of(System.getProperty("user.home")));
    Path shared = variable("XDG_CACHE_HOME").orElse(home.resolve(".cache"));
    return new UserCache(
        variable("GPUDIFF_CACHE").orElse(shared.resolve("gpudiff")).toAbsolutePath());
  }

  /** Returns the folder in which each distribution package is unpacked under its name. */
  public Path packages() {
    return root.resolve("packages");
  }

  private static Optional<Path> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(text -> !text.isEmpty()).map(Path::of);
  }
}
