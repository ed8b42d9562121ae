package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes {@code report.md}, and a step's summary. Each section has its share of a fixed size, and
 * the failures get all that the others leave.
 */
public final class MarkdownReport {
  /** The first line of a merge's report, by which a workflow finds its own comment again. */
  public static final String MERGE_MARK = "<!-- gpudiff-merge -->";

  /** GitHub takes 65,536 characters, and a contributor may want to add a few words. */
  private static final int COMMENT_BYTES = 62_000;

  /** GitHub drops a summary of over 1 MiB, and the step may write more than this report. */
  private static final int SUMMARY_BYTES = 512 << 10;

  /** The minor sections have eleven shares among them, and seldom use one. */
  private static final int MINOR_SHARES = 15;

  private static final int LINES_OF_A_FAILURE = 16;
  private static final int MISMATCHES_SHOWN = 3;
  private static final int NAMES_SHOWN = 5;

  private final Conclusion conclusion;
  private final RunResults run;
  private final int bytes;
  private final int share;

  private MarkdownReport(Conclusion conclusion, int bytes) {
    this.conclusion = conclusion;
    this.bytes = bytes;
    run = conclusion.run();
    share = bytes / MINOR_SHARES;
  }

  /** Returns a comment. A run's ends with the copy that {@code merge} reads. */
  public static String comment(Conclusion conclusion, Privacy privacy) {
    Conclusion clean = privacy.of(conclusion);
    if (clean.run().merged() != null) {
      return MERGE_MARK + "\n" + new MarkdownReport(clean, COMMENT_BYTES).text();
    }
    String copy =
        "<details><summary>For <code>gpudiff merge</code></summary>\n\n```json\n"
            + PasteWriter.line(clean.run(), COMMENT_BYTES / 2)
            + "\n```\n\n</details>\n";
    return Paste.MARK
        + "\n"
        + new MarkdownReport(clean, COMMENT_BYTES - Markdown.size(copy)).text()
        + copy;
  }

  /** Returns the same report with room for more, and no copy. */
  public static String summary(Conclusion conclusion, Privacy privacy) {
    return new MarkdownReport(privacy.of(conclusion), SUMMARY_BYTES).text();
  }

  private String text() {
    String before =
        "### gpudiff: "
            + conclusion.headline()
            + " ("
            + run.tally()
            + ")\n\n"
            + gpus()
            + setting()
            + list("", conclusion.decision().reasons())
            + table();
    String after =
        causes("Accepted by the baseline", CaseResult::wasAccepted)
            + quirks()
            + causes(
                "Fixed and skipped",
                result ->
                    result.verdict() == Verdict.FIXED
                        || result.verdict().standing(true) == Standing.SKIPPED)
            + gains()
            + remarks();
    String shared =
        failures(
            "Failures that base shares",
            result -> result.verdict() == Verdict.ALREADY_FAILING && !result.wasAccepted(),
            2 * share);
    return before
        + failures(
            "Regressions and other failures",
            result ->
                result.standing() == Standing.FAILED && result.verdict() != Verdict.ALREADY_FAILING,
            bytes - Markdown.size(before + shared + after))
        + shared
        + after;
  }

  private String gpus() {
    List<DeviceInfo> devices =
        run.devices().stream().filter(device -> device.kind() != DeviceInfo.Kind.NONE).toList();
    if (devices.isEmpty()) {
      return "GPUs tested: none\n\n";
    }
    return Markdown.fit(
        "GPUs tested: ",
        devices,
        device -> (device.equals(devices.get(0)) ? "" : "; ") + gpu(device),
        share);
  }

  private String gpu(DeviceInfo device) {
    List<String> traits = new ArrayList<>(Devices.traits(run, device));
    traits.remove(DeviceInfo.Kind.REAL.toString());
    return Markdown.text(Devices.description(run, device))
        + (traits.isEmpty() ? "" : " **(" + String.join(", ", traits) + ")**");
  }

  private String setting() {
    RunResults.Selection selection = run.selection();
    String shard =
        selection.shards() > 1 ? ", shard " + selection.shard() + "/" + selection.shards() : "";
    List<String> facts =
        List.of(
            "Base: " + Markdown.code(run.base().title()),
            "Head: " + Markdown.code(run.head().title()),
            "Cases: " + selection.cases() + shard,
            "Repeats: " + run.settings().repeat() + " of each module; a failure is run again.",
            Remarks.validation(run));
    return Markdown.fit("", facts, fact -> "- " + fact + "\n", share);
  }

  private String table() {
    List<List<String>> rows = Devices.verdictTable(run);
    String headings =
        "| "
            + String.join(" | ", rows.get(0))
            + " |\n|---|"
            + "--:|".repeat(rows.get(0).size() - 1)
            + "\n";
    return Markdown.fit(
        headings,
        rows.subList(1, rows.size()),
        row ->
            "| "
                + Markdown.code(row.get(0))
                + " | "
                + String.join(" | ", row.subList(1, row.size()))
                + " |\n",
        share);
  }

  private String failures(String title, Predicate<CaseResult> member, int room) {
    return Markdown.fit(
        heading(title), Symptom.grouped(run, member), MarkdownReport::failure, room);
  }

  private static String failure(Symptom symptom) {
    CaseResult example = symptom.example();
    List<String> findings =
        Findings.of(example, MISMATCHES_SHOWN).stream().limit(LINES_OF_A_FAILURE).toList();
    return "**%s** %s on %s\n\n%s\n"
        .formatted(
            example.verdict(),
            Markdown.code(example.name()),
            Markdown.text(symptom.where()),
            Markdown.block(findings));
  }

  private String causes(String title, Predicate<CaseResult> member) {
    return Markdown.fit(
        heading(title),
        Cause.of(run, member),
        cause ->
            "- **%s** on %s: %s (%s)\n"
                .formatted(
                    cause.verdict(),
                    Markdown.code(cause.device()),
                    Markdown.code(Names.some(cause.names(), NAMES_SHOWN)),
                    Markdown.text(cause.reason())),
        share);
  }

  private String quirks() {
    List<String> lines = new ArrayList<>();
    for (DeviceInfo device : run.devices()) {
      Map<String, Long> explained = Devices.casesByQuirk(run, device);
      Stream<String> inCases =
          explained.entrySet().stream()
              .map(quirk -> quirk.getKey() + " (in " + quirk.getValue() + " cases)");
      Stream<String> inProbes =
          run.probes().stream()
              .filter(probe -> probe.device().equals(device.id()) && probe.status().fired())
              .map(ProbeResult::quirk)
              .filter(quirk -> !explained.containsKey(quirk));
      List<String> seen = Stream.concat(inCases, inProbes).toList();
      if (!seen.isEmpty()) {
        lines.add(
            "- "
                + Markdown.code(device.id())
                + ": "
                + seen.stream().map(Markdown::text).collect(Collectors.joining(", "))
                + "\n");
      }
    }
    return Markdown.fit(heading("Quirks seen"), lines, line -> line, share);
  }

  private String gains() {
    List<String> paragraphs =
        String.join("\n", Gains.lines(run))
            .transform(text -> text.isEmpty() ? List.of() : List.of(text.split("\n\n")));
    return Markdown.fit(
        heading("What the change bought"),
        paragraphs,
        paragraph -> Markdown.block(paragraph.lines().toList()) + "\n",
        share);
  }

  private String remarks() {
    List<String> remarks = new ArrayList<>(Remarks.lines(run));
    remarks.remove(Remarks.validation(run));
    return list(heading("Notes"), remarks);
  }

  private String list(String heading, List<String> lines) {
    return Markdown.fit(heading, lines, line -> "- " + Markdown.text(line) + "\n", share);
  }

  private static String heading(String title) {
    return "#### " + title + "\n\n";
  }
}
