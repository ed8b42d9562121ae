package dev.gpudiff.harness.triage.export;

import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.results.Digest;
import dev.gpudiff.results.report.AtomicFile;
import dev.gpudiff.results.report.PlainText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The shell script that spirv-reduce asks whether a module still has the fault. An export gets
 * posted, so where gpudiff and the drivers lie on this machine is kept in the user's cache.
 */
public final class ReduceScript {
  private static final Set<String> DRIVER_OPTIONS = Set.of("--driver", "--witness-driver");

  private ReduceScript() {}

  /**
   * Returns its text, and saves the part that it reads from the cache.
   *
   * @param launch the command line that starts this gpudiff
   * @param options those of {@code gpudiff replay}
   */
  public static String prepare(List<String> launch, List<String> options) {
    List<String> local = new ArrayList<>();
    List<String> portable = new ArrayList<>();
    for (int i = 0; i < options.size(); i++) {
      boolean isDriver =
          DRIVER_OPTIONS.contains(options.get(i))
              || i > 0 && DRIVER_OPTIONS.contains(options.get(i - 1));
      (isDriver ? local : portable).add(options.get(i));
    }
    String name =
        saveInCache(
            """
        set -- %s "$@"
        gpudiff() { exec %s "$@"; }
        """
                .formatted(PlainText.command(local), PlainText.command(launch)));
    return """
        #!/bin/sh
        # Exits 0 while the module that it is given has the fault in %s. From this folder:
        #   spirv-reduce %s -o reduced.spv -- ./%s
        # The machine that exported this remembers its gpudiff and its drivers. On any other, GPUDIFF
        # names the gpudiff command if it is not on the PATH, and the system's drivers are used.
        set -eu
        set -- %s -- "$(dirname "$0")" "$@"
        remembered=${GPUDIFF_CACHE:-${XDG_CACHE_HOME:-${HOME:-}/.cache}/gpudiff}/%s
        if [ -f "$remembered" ]; then . "$remembered"; fi
        if [ -n "${GPUDIFF:-}" ]; then exec "$GPUDIFF" replay "$@"; fi
        gpudiff replay "$@"
        """
        .formatted(
            JobFile.NAME, Reproducer.MODULE, Reproducer.TEST, PlainText.command(portable), name);
  }

  private static String saveInCache(String text) {
    String name = "exports/" + Digest.shortened(Digest.of(text)) + ".sh";
    Path cache = UserCache.locate().root();
    try {
      Files.createDirectories(cache.resolve("exports"));
      AtomicFile.write(
          cache.resolve(name), out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    } catch (IOException ignored) {
      // The script then works as on any other machine, and its own comment says how.
    }
    return name;
  }
}
