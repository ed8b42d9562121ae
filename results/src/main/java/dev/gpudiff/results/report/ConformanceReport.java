package dev.gpudiff.results.report;

import dev.gpudiff.results.Conformance;
import dev.gpudiff.results.Conformance.Entry;
import dev.gpudiff.results.Conformance.Example;
import dev.gpudiff.results.Conformance.Status;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A recompiler's conformance, for the terminal and as files. */
public final class ConformanceReport {
  /** The files that it writes. */
  public static final List<String> FILES =
      List.of("conformance.json", "conformance.md", "conformance.html");

  private static final int WRONG_SHOWN = 40;
  private static final int MISSING_SHOWN = 15;

  private final Conformance table;

  public ConformanceReport(Conformance table) {
    this.table = table;
  }

  /** Returns the gravest faults, the missing instructions that block most, and the counts. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(List.of("head    " + table.side().title()));
    table.devices().forEach(device -> lines.add("device  " + device.id() + ": " + device.name()));
    section(
        lines,
        "Wrong",
        table.that(Status.WRONG),
        WRONG_SHOWN,
        entry -> entry.mnemonic() + account(Objects.requireNonNull(entry.example())));
    section(
        lines,
        "Wrong, with no one instruction to blame",
        table.unexplained(),
        MISSING_SHOWN,
        example -> example.name() + account(example));
    section(
        lines,
        "Missing",
        table.that(Status.MISSING),
        MISSING_SHOWN,
        entry -> "%s blocks %d of the cases".formatted(entry.mnemonic(), entry.blockedCases()));
    lines.add("");
    lines.addAll(table.notes());
    lines.add(counts());
    return lines.stream().map(line -> PlainText.line(line, 300)).toList();
  }

  private static <T> void section(
      List<String> lines, String title, List<T> items, int most, Function<T, String> text) {
    if (!items.isEmpty()) {
      lines.addAll(List.of("", title + ":"));
      items.stream().limit(most).forEach(item -> lines.add("  " + text.apply(item)));
      if (items.size() > most) {
        lines.add("  and " + (items.size() - most) + " more, which --out writes");
      }
    }
  }

  private static String account(Example example) {
    String values =
        example.wanted().isEmpty()
            ? ""
            : "wanted " + example.wanted() + ", actual " + example.actual();
    return " (%s): %s"
        .formatted(
            example.fault(),
            Stream.of(
                    example.instruction(),
                    example.inputs(),
                    values,
                    example.detail().lines().findFirst().orElse(""))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("; ")));
  }

  private String counts() {
    return Stream.of(Status.RIGHT, Status.WRONG, Status.MISSING, Status.UNTESTED)
        .map(status -> table.that(status).size() + " " + status)
        .collect(Collectors.joining(", "));
  }

  /** Writes the files, with nothing private in any. */
  public void writeInto(Path folder) throws IOException {
    Conformance published = Privacy.here().of(table);
    write(folder.resolve(FILES.get(0)), ResultsJson.toJson(published) + "\n");
    write(folder.resolve(FILES.get(1)), new ConformanceReport(published).markdown());
    HtmlReport.write(
        folder.resolve(FILES.get(2)),
        "conformance.html",
        List.of("conformance.js"),
        Map.of("table", published));
  }

  private static void write(Path file, String text) throws IOException {
    AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }

  private String markdown() {
    StringBuilder text =
        new StringBuilder("# Conformance of " + Markdown.code(table.side().title()) + "\n\n");
    text.append("**").append(counts()).append("**, on ");
    text.append(
            table.devices().stream()
                .map(device -> Markdown.code(device.id()))
                .collect(Collectors.joining(", ")))
        .append(".\n\n");
    table.notes().forEach(note -> text.append(Markdown.text(note)).append("\n\n"));
    List<String> columns = List.of("Fault", "Form", "Smallest input", "Wanted", "Actual", "Case");
    text.append(
        grid(
            "Wrong",
            prefixed("Instruction", columns),
            table.that(Status.WRONG),
            entry -> prefixed(entry.mnemonic(), cells(Objects.requireNonNull(entry.example())))));
    text.append(
        grid(
            "Wrong, with no one instruction to blame",
            columns,
            table.unexplained(),
            ConformanceReport::cells));
    text.append(
        grid(
            "Missing",
            List.of("Instruction", "Cases blocked", "Reason"),
            table.that(Status.MISSING),
            entry ->
                List.of(entry.mnemonic(), Integer.toString(entry.blockedCases()), entry.reason())));
    List<Entry> partly =
        table.that(Status.RIGHT).stream().filter(entry -> entry.refused() > 0).toList();
    text.append(
        grid(
            "Right, with some forms missing",
            List.of("Instruction", "Right", "Refused", "Reason"),
            partly,
            entry ->
                List.of(
                    entry.mnemonic(),
                    Integer.toString(entry.right()),
                    Integer.toString(entry.refused()),
                    entry.reason())));
    for (Status status : List.of(Status.RIGHT, Status.UNTESTED)) {
      text.append("<details><summary>")
          .append(table.that(status).size())
          .append(" ")
          .append(status)
          .append("</summary>\n\n");
      text.append(
          table.that(status).stream()
              .map(entry -> Markdown.code(entry.mnemonic()))
              .collect(Collectors.joining(" ")));
      text.append("\n\n</details>\n\n");
    }
    return text.toString().stripTrailing() + "\n";
  }

  private static List<String> cells(Example example) {
    return List.of(
        example.fault().toString(),
        example.instruction(),
        example.inputs(),
        example.wanted(),
        example.actual().isEmpty() ? example.detail() : example.actual(),
        example.name() + (example.part().isEmpty() ? "" : ": " + example.part()));
  }

  private static List<String> prefixed(String first, List<String> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  private static <T> String grid(
      String title, List<String> columns, List<T> rows, Function<T, List<String>> cells) {
    String heading =
        "## %s\n\n| %s |\n|%s\n"
            .formatted(title, String.join(" | ", columns), "---|".repeat(columns.size()));
    return Markdown.fit(
        heading,
        rows,
        row ->
            cells.apply(row).stream()
                .map(cell -> cell.isEmpty() ? "" : Markdown.code(cell))
                .collect(Collectors.joining(" | ", "| ", " |\n")),
        Integer.MAX_VALUE);
  }
}
