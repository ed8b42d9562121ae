package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.Store;
import dev.gpudiff.harness.host.UserCache;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the cache of modules and outputs. */
final class CacheOptions {
  private static final String VARIABLE = "GPUDIFF_RESULT_CACHE";

  @Option(
      names = "--no-cache",
      description = "Neither read nor write the cache; --repeat, --validate and --time imply this.")
  private boolean off;

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description = "Keep modules and outputs here (default: results, in the user's cache).")
  private @Nullable Path folder;

  Cache open(Consumer<String> notices) {
    String setting = Objects.requireNonNullElse(System.getenv(VARIABLE), "");
    if (off || folder == null && setting.equals("off")) {
      return Cache.NONE;
    }
    Path usual =
        setting.isEmpty() ? UserCache.locate().root().resolve("results") : Path.of(setting);
    try {
      return Cache.in(new Store(Objects.requireNonNullElse(folder, usual), Store.DEFAULT_BYTES));
    } catch (IOException e) {
      notices.accept("Running with no cache, as this build cannot be identified: " + e);
      return Cache.NONE;
    }
  }
}
