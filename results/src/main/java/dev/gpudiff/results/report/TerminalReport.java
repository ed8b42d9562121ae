package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A run's results for a person to read. Its last line is the tally. */
public final class TerminalReport {
  private static final int DETAILED_FAILURES = 25;
  private static final int MISMATCHES_SHOWN = 6;
  private static final int NOTICES_SHOWN = 20;

  private final RunResults run;
  private final List<String> lines = new ArrayList<>();

  private TerminalReport(RunResults run) {
    this.run = run;
  }

  /** Returns the report's lines. */
  public static List<String> lines(RunResults run, Gate.Decision decision) {
    TerminalReport report = new TerminalReport(run);
    Overview.notices(run).stream()
        .limit(NOTICES_SHOWN)
        .forEach(notice -> report.lines.add(notice.toString()));
    report.heading();
    if (run.devices().stream().anyMatch(device -> !run.verdictsOn(device).isEmpty())) {
      report.lines.addAll(Gains.lines(run));
      report.failures();
      report.groups("Accepted by the baseline", CaseResult::wasAccepted);
      report.groups("Quirks", result -> result.verdict() == Verdict.QUIRK);
      report.groups("Fixed", result -> result.verdict() == Verdict.FIXED);
      report.groups("Skipped", result -> result.standing() == Standing.SKIPPED);
      report.verdictTable();
    }
    report.lines.addAll(Remarks.lines(run, decision.coverage()));
    report.lines.addAll(decision.reasons());
    report.lines.add(decision.outcome() + ". " + Overview.coverage(run, decision.coverage()));
    report.lines.add(run.tally().toString());
    return report.lines.stream().map(line -> PlainText.line(line, Integer.MAX_VALUE)).toList();
  }

  private void heading() {
    lines.add("gpudiff " + Overview.versions(run));
    Overview.commands(run).forEach(command -> lines.add("command " + command));
    lines.add("cases   " + Overview.selection(run));
    lines.add("base    " + run.base().title());
    lines.add("head    " + run.head().title());
    for (DeviceInfo device : run.devices()) {
      List<String> traits = new ArrayList<>(Devices.traits(run, device));
      traits.add(1, "driver " + device.driverVersion());
      String about =
          device.kind() == DeviceInfo.Kind.NONE ? "" : " (" + String.join(", ", traits) + ")";
      lines.add("device  " + device.id() + ": " + device.name() + about);
    }
    lines.add("");
  }

  private void failures() {
    Predicate<CaseResult> failed = result -> result.standing() == Standing.FAILED;
    List<Symptom> failures =
        run.merged() == null ? Symptom.each(run, failed) : Symptom.grouped(run, failed);
    for (int i = 0; i < failures.size(); i++) {
      CaseResult failure = failures.get(i).example();
      lines.add(
          failure.verdict()
              + ": "
              + failure.name()
              + " on "
              + failures.get(i).where()
              + Findings.ofHead(failure));
      if (i < DETAILED_FAILURES) {
        Findings.of(failure, MISMATCHES_SHOWN).forEach(line -> lines.add("  " + line));
        failures.get(i).comments(run).forEach(comment -> lines.add("  pasted: " + comment));
      }
      if (i < DETAILED_FAILURES || i == failures.size() - 1) {
        lines.add("");
      }
    }
  }

  private void groups(String title, Predicate<CaseResult> member) {
    List<String> causes = Causes.lines(run, member);
    if (causes.isEmpty()) {
      return;
    }
    lines.add(title + ":");
    causes.forEach(cause -> lines.add("  " + cause));
    lines.add("");
  }

  private void verdictTable() {
    List<List<String>> rows = Devices.verdictTable(run);
    TextTable table = new TextTable(rows.get(0));
    rows.stream().skip(1).forEach(table::add);
    lines.addAll(table.lines());
    lines.add("");
  }
}
