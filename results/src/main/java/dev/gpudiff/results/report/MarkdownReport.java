package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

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

  /** The minor sections have fourteen shares among them, and seldom use one. */
  private static final int MINOR_SHARES = 18;

  private static final int LINES_OF_A_FAILURE = 16;
  private static final int MISMATCHES_SHOWN = 3;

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
  public static String comment(Conclusion conclusion) {
    if (conclusion.run().merged() != null) {
      return MERGE_MARK + "\n" + new MarkdownReport(conclusion, COMMENT_BYTES).text();
    }
    String copy =
        "<details><summary>For <code>gpudiff merge</code></summary>\n\n```json\n"
            + PasteWriter.line(conclusion.run(), COMMENT_BYTES / 2)
            + "\n```\n\n</details>\n";
    return Paste.MARK
        + "\n"
        + new MarkdownReport(conclusion, COMMENT_BYTES - Markdown.size(copy)).text()
        + copy;
  }

  /** Returns the same report with room for more, and no copy. */
  public static String summary(Conclusion conclusion) {
    return new MarkdownReport(conclusion, SUMMARY_BYTES).text();
  }

  private String text() {
    String before =
        Paste.HEADING
            + conclusion.decision().outcome()
            + " ("
            + run.tally()
            + "). "
            + Overview.coverage(run, conclusion.decision().coverage())
            + "\n\n"
            + notices()
            + list("", conclusion.decision().reasons())
            + gpus()
            + setting()
            + table();
    String after =
        causes("Accepted by the baseline", CaseResult::wasAccepted)
            + quirks()
            + causes("Fixed", result -> result.verdict() == Verdict.FIXED)
            + causes("Skipped", result -> result.verdict().standing(true) == Standing.SKIPPED)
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

  private String notices() {
    return Markdown.fit(
        "",
        Overview.notices(run),
        notice ->
            "- " + Markdown.text(notice.text()) + " (" + Markdown.source(notice.comment()) + ")\n",
        share);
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
    List<String> facts =
        List.of(
            "Base: " + Markdown.code(run.base().title()),
            "Head: " + Markdown.code(run.head().title()),
            "Cases: " + Markdown.text(Overview.selection(run)),
            "Repeats: " + run.settings().repeat() + " of each module; a failure is run again.",
            Remarks.validation(run),
            "gpudiff " + Markdown.text(Overview.versions(run)));
    return Markdown.fit("", facts, fact -> "- " + fact + "\n", share)
        + Markdown.fit(
            "", Overview.commands(run), command -> Markdown.block(List.of(command), share), share);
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
    return Markdown.fit(heading(title), Symptom.grouped(run, member), this::failure, room);
  }

  private String failure(Symptom symptom) {
    CaseResult example = symptom.example();
    List<String> findings =
        Findings.of(example, MISMATCHES_SHOWN).stream().limit(LINES_OF_A_FAILURE).toList();
    return "**%s** %s on %s%s\n\n%s\n"
        .formatted(
            example.verdict(),
            Markdown.code(example.name()),
            Markdown.text(symptom.where()) + Findings.ofHead(example),
            symptom.comments(run).stream()
                .map(comment -> "; pasted: " + Markdown.source(comment))
                .collect(Collectors.joining()),
            Markdown.block(findings));
  }

  private String causes(String title, Predicate<CaseResult> member) {
    return list(heading(title), Causes.lines(run, member));
  }

  private String quirks() {
    List<String> lines = new ArrayList<>();
    for (DeviceInfo device : run.devices()) {
      Devices.casesByQuirk(run, device)
          .forEach(
              (quirk, cases) ->
                  lines.add(quirk + " explains " + cases + " of the cases on " + device.id()));
    }
    return list(heading("Quirks"), lines);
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
    List<String> remarks = new ArrayList<>(Remarks.lines(run, conclusion.decision().coverage()));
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
