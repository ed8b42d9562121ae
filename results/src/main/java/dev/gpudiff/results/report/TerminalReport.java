package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run's results for a person to read. Its last line is the tally. */
public final class TerminalReport {
  private static final int DETAILED_FAILURES = 25;
  private static final int MISMATCHES_SHOWN = 6;
  private static final int NAMES_SHOWN = 3;

  private final RunResults run;
  private final List<String> lines = new ArrayList<>();

  private TerminalReport(RunResults run) {
    this.run = run;
  }

  /** Returns the report's lines. */
  public static List<String> lines(RunResults run, Gate.Decision decision) {
    TerminalReport report = new TerminalReport(run);
    report.heading();
    if (!run.results().isEmpty()) {
      report.lines.addAll(Gains.lines(run));
      report.failures();
      report.groups("Quirks", result -> result.verdict() == Verdict.QUIRK);
      report.groups("Fixed", result -> result.verdict() == Verdict.FIXED);
      report.groups("Skipped", result -> result.standing() == Standing.SKIPPED);
      report.verdictTable();
      report.coverage();
      report.cacheUse();
      report.probeNews();
    }
    report.lines.addAll(decision.reasons());
    report.lines.add(run.tally().toString());
    return report.lines.stream().map(PlainText::of).toList();
  }

  private void heading() {
    lines.add("base    " + run.base().name());
    lines.add("head    " + run.head().name());
    for (DeviceInfo device : run.devices()) {
      String driver = " (" + device.kind() + ", driver " + device.driverVersion() + ")";
      boolean none = device.kind() == DeviceInfo.Kind.NONE;
      lines.add("device  " + device.id() + ": " + device.name() + (none ? "" : driver));
    }
    if (run.selection().shards() > 1) {
      lines.add("shard   " + run.selection().shard() + "/" + run.selection().shards());
    }
    lines.add("");
  }

  private void failures() {
    List<CaseResult> failures =
        run.results().stream()
            .filter(result -> result.standing() == Standing.FAILED)
            .sorted(Comparator.comparing(result -> result.verdict() != Verdict.REGRESSION))
            .toList();
    for (int i = 0; i < failures.size(); i++) {
      CaseResult failure = failures.get(i);
      lines.add(failure.verdict() + ": " + failure.name() + " on " + failure.device());
      if (i < DETAILED_FAILURES) {
        Findings.of(failure, MISMATCHES_SHOWN).forEach(line -> lines.add("  " + line));
      }
      if (i < DETAILED_FAILURES || i == failures.size() - 1) {
        lines.add("");
      }
    }
  }

  private void groups(String title, Predicate<CaseResult> member) {
    Map<String, List<String>> namesByReason = new TreeMap<>();
    for (CaseResult result : run.results().stream().filter(member).toList()) {
      String reason = result.reason().lines().findFirst().orElse("");
      namesByReason
          .computeIfAbsent(
              result.verdict() + " on " + result.device() + ": " + reason, key -> new ArrayList<>())
          .add(result.name());
    }
    if (namesByReason.isEmpty()) {
      return;
    }
    lines.add(title + ":");
    namesByReason.forEach(
        (reason, names) -> {
          int shown = Math.min(names.size(), NAMES_SHOWN);
          String more = shown < names.size() ? " and " + (names.size() - shown) + " more" : "";
          lines.add("  " + reason);
          lines.add("    " + String.join(", ", names.subList(0, shown)) + more);
        });
    lines.add("");
  }

  private void verdictTable() {
    Set<Verdict> seen = EnumSet.of(Verdict.SAME);
    run.results().forEach(result -> seen.add(result.verdict()));
    TextTable table =
        new TextTable(
            Stream.concat(Stream.of("device"), seen.stream().map(Verdict::toString)).toList());
    for (DeviceInfo device : run.devices()) {
      Map<Verdict, Long> counts =
          run.on(device).stream()
              .collect(Collectors.groupingBy(CaseResult::verdict, Collectors.counting()));
      List<Object> row = new ArrayList<>(List.of(device.id()));
      seen.forEach(verdict -> row.add(counts.getOrDefault(verdict, 0L)));
      table.add(row);
    }
    lines.addAll(table.lines());
    lines.add("");
  }

  private void probeNews() {
    run.probes().stream()
        .filter(probe -> probe.status().isNews())
        .forEach(
            probe ->
                lines.add(
                    "The probe of %s shows '%s' on %s; see 'gpudiff quirks probe'."
                        .formatted(probe.quirk(), probe.status(), probe.device())));
  }

  private void cacheUse() {
    List<SideResult> sides =
        run.results().stream().flatMap(result -> Stream.of(result.base(), result.head())).toList();
    List<ModuleInfo> modules =
        sides.stream().flatMap(side -> Stream.ofNullable(side.module())).toList();
    long cachedModules = modules.stream().filter(ModuleInfo::cached).count();
    long outputs = sides.stream().filter(side -> side.outputSha256() != null).count();
    long cachedOutputs = sides.stream().filter(SideResult::outputCached).count();
    if (cachedModules + cachedOutputs > 0) {
      lines.add(
          "From the cache: "
              + cachedModules
              + " of "
              + modules.size()
              + " modules, "
              + cachedOutputs
              + " of "
              + outputs
              + " outputs; --no-cache does all the work again.");
    }
  }

  /** Says how much the run proves. */
  private void coverage() {
    long cases = run.countCases(result -> true);
    long differing = run.countCases(CaseResult::modulesDiffer);
    lines.add("SPIR-V differed between the sides in " + differing + " of " + cases + " cases.");
    if (run.devices().contains(DeviceInfo.NO_DEVICE)) {
      lines.add("Nothing was dispatched.");
      return;
    }
    if (differing == 0) {
      lines.add("WARNING: NO MODULE DIFFERED. These cases did not exercise the change.");
    }
    long written = run.results().stream().mapToLong(r -> r.reference().writtenBytes()).sum();
    long open = run.results().stream().mapToLong(r -> r.reference().openBytes()).sum();
    if (written > 0) {
      lines.add(
          String.format(
              Locale.ROOT, "Open bytes: %.2f%% of those written.", 100.0 * open / written));
    }
    long unjudged =
        run.countCases(r -> r.standing() == Standing.PASSED && !r.reference().absence().isEmpty());
    if (unjudged > 0) {
      lines.add(unjudged + " of the cases passed with no reference to check them against.");
    }
    if (run.settings().repeat() > 1) {
      lines.add("Each module was dispatched at least " + run.settings().repeat() + " times.");
    }
    if (run.settings().validated()) {
      long flagged =
          run.countCases(
              r ->
                  r.base().state() == SideResult.State.VALIDATION_ERROR
                      || r.head().state() == SideResult.State.VALIDATION_ERROR);
      lines.add("Validation layer: loaded, shown to report; errors in " + flagged + " cases.");
    }
  }
}
