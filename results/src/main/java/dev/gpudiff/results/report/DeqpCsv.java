package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Merged;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Writes deqp-runner's {@code results.csv} and {@code failures.csv}: sorted, with no header. */
public final class DeqpCsv {
  /** The files have no quoting; and a spreadsheet computes a cell that starts like a formula. */
  private static final Pattern UNFIT = Pattern.compile("[,;\"%\\p{Cc}]|^[-=+@# ]");

  private static final String IMPROVED = "UnexpectedImprovement(Pass)";
  private static final Set<String> FAILURES = Set.of("Fail", "Crash", "Timeout", IMPROVED);

  private record Row(String name, String status, double seconds) {}

  private DeqpCsv() {}

  /** Replaces both files in a folder. */
  public static void write(Conclusion conclusion, Path folder) throws IOException {
    List<Row> rows = rows(conclusion);
    write(
        folder.resolve("results.csv"),
        rows,
        row -> String.format(Locale.ROOT, "%s,%s,%.3f", row.name(), row.status(), row.seconds()));
    write(
        folder.resolve("failures.csv"),
        rows.stream().filter(row -> FAILURES.contains(row.status())).toList(),
        row -> row.name() + "," + row.status());
  }

  private static void write(Path file, List<Row> rows, Function<Row, String> line)
      throws IOException {
    AtomicFile.write(
        file,
        out -> {
          Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
          for (Row row : rows) {
            text.append(line.apply(row)).append('\n');
          }
          text.flush();
        });
  }

  private static List<Row> rows(Conclusion conclusion) {
    RunResults run = conclusion.run();
    List<Row> rows = new ArrayList<>();
    for (CaseResult result : run.results()) {
      boolean improved = conclusion.improved().contains(result.label());
      rows.add(
          new Row(name(result.label()), improved ? IMPROVED : status(result), result.seconds()));
    }
    for (DeviceInfo device : run.devices()) {
      for (Merged.Count count : run.unlistedOn(device)) {
        rows.add(
            new Row(name(count + "@" + device.id()), status(count.verdict(), count.standing()), 0));
      }
    }
    rows.sort(Comparator.comparing(Row::name));
    return rows;
  }

  private static String status(CaseResult result) {
    if (result.wasAccepted()) {
      return "ExpectedFail";
    }
    boolean failed = result.standing() == Standing.FAILED;
    if (failed && result.head().state() == SideResult.State.CRASHED) {
      return "Crash";
    }
    return failed && result.head().state() == SideResult.State.HUNG
        ? "Timeout"
        : status(result.verdict(), result.standing());
  }

  private static String status(Verdict verdict, Standing standing) {
    return switch (standing) {
      case PASSED -> "Pass";
      case FAILED -> "Fail";
      case SKIPPED -> verdict == Verdict.UNSTABLE ? "Flake" : "Skip";
    };
  }

  private static String name(String label) {
    return UNFIT
        .matcher(PlainText.of(label))
        .replaceAll(
            found ->
                "%" + HexFormat.of().withUpperCase().toHexDigits((byte) found.group().charAt(0)));
  }
}
