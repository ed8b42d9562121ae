package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.triage.Reading;
import dev.gpudiff.harness.triage.bisect.Finding;
import dev.gpudiff.harness.triage.bisect.Search;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Labels;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Shows a search of {@code bisect} as it goes. */
record SearchPrinter(Consumer<String> out) {
  /** Searches, printing each candidate's reading as it comes or changes, and then the finding. */
  <T> Finding<T> search(
      String noun, List<T> candidates, Function<T, String> name, Function<T, Reading> test) {
    Map<T, Reading.Kind> shown = new HashMap<>();
    Finding<T> finding =
        Search.over(
            candidates,
            candidate -> {
              Reading reading = test.apply(candidate);
              Reading.Kind before = shown.get(candidate);
              if (before != reading.kind() && before != Reading.Kind.BAD) {
                shown.put(candidate, reading.kind());
                out.accept(step(name.apply(candidate), reading));
              }
              return reading;
            });
    out.accept("");
    finding.lines(noun, name).forEach(out);
    return finding;
  }

  /** Only an answer, be it a range, is a success. */
  static int exitCode(Finding<?> finding) {
    return finding.answer() instanceof Finding.Starts<?> ? ExitCode.OK : ExitCode.COULD_NOT_TEST;
  }

  private static String step(String name, Reading reading) {
    String detail = reading.detail().lines().findFirst().map(line -> ": " + line).orElse("");
    return "%-8s %s%s".formatted(Labels.of(reading.kind()), name, detail);
  }
}
