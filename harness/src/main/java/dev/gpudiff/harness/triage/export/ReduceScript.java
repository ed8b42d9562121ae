package dev.gpudiff.harness.triage.export;

import java.util.List;
import java.util.stream.Collectors;

/** The shell script that spirv-reduce asks whether a module still has the fault. */
public final class ReduceScript {
  private ReduceScript() {}

  /**
   * Returns its text.
   *
   * @param launch the command line that starts this gpudiff
   * @param options those of {@code gpudiff replay}
   */
  public static String of(List<String> launch, List<String> options) {
    return """
        #!/bin/sh
        # Exits 0 while the module that it is given has the fault in %s. From this folder:
        #   spirv-reduce %s -o reduced.spv -- ./%s
        # GPUDIFF names the gpudiff command, if it is not where it was at the export.
        set -eu
        set -- replay %s -- "$(dirname "$0")" "$@"
        if [ -n "${GPUDIFF:-}" ]; then exec "$GPUDIFF" "$@"; fi
        exec %s "$@"
        """
        .formatted(JobFile.NAME, Reproducer.MODULE, Reproducer.TEST, words(options), words(launch));
  }

  private static String words(List<String> words) {
    return words.stream()
        .map(word -> word.matches("[\\w./:=,+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
        .collect(Collectors.joining(" "));
  }
}
