package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ChangedFiles;
import dev.gpudiff.results.CodeCoverage;
import dev.gpudiff.results.Coverage;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Merged;
import dev.gpudiff.results.PartResults;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.StoredOutput;
import dev.gpudiff.results.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The sentences with which every report says how much a run proves. */
public final class Remarks {
  private static final int FILES_SHOWN = 10;
  private static final int PAIRS_SHOWN = 5;

  private final RunResults run;
  private final List<String> lines = new ArrayList<>();

  private Remarks(RunResults run) {
    this.run = run;
  }

  static List<String> lines(RunResults run, Coverage coverage) {
    Remarks remarks = new Remarks(run);
    if (!run.tally().equals(new Tally(0, 0, 0))) {
      remarks.coverage(coverage);
      remarks.parts();
      remarks.codeCoverage();
      remarks.lines.addAll(ofLimits(run));
      remarks.cacheUse();
    }
    if (!run.base().thisBuild() && RunResults.gaveNoModule(run.results(), CaseResult::base)) {
      remarks.lines.add("Base gave no module that could be dispatched, for any case.");
    }
    remarks.changedFiles();
    Merged merged = run.merged();
    if (merged != null) {
      remarks.lines.addAll(MergeRemarks.lines(run, merged));
    }
    remarks.lines.addAll(run.notes());
    remarks.lines.addAll(Agreement.lines(run));
    remarks.probeNews();
    return remarks.lines;
  }

  /** Says whether the validation layer was on, and what it found. */
  static String validation(RunResults run) {
    if (!run.settings().validated()) {
      return "Validation layer: off" + (run.merged() == null ? "." : " in at least one run.");
    }
    long flagged =
        run.countCases(
            result ->
                result.base().state() == State.VALIDATION_ERROR
                    || result.head().state() == State.VALIDATION_ERROR);
    return "Validation layer: loaded, shown to report; errors in " + flagged + " cases.";
  }

  private void coverage(Coverage coverage) {
    if (run.devices().stream().allMatch(device -> device.kind() == DeviceInfo.Kind.NONE)) {
      lines.add("Nothing was dispatched.");
      return;
    }
    if (coverage.differing() == 0 && coverage.compared() > 0 && run.base().recompiles()) {
      lines.add("WARNING: NO MODULE DIFFERED. These cases did not exercise the change.");
    }
    long written = run.results().stream().mapToLong(r -> r.reference().writtenBytes()).sum();
    // A store to an unknown address opens bytes that were never written.
    long open =
        run.results().stream()
            .map(CaseResult::reference)
            .mapToLong(each -> Math.min(each.openBytes(), each.writtenBytes()))
            .sum();
    if (written > 0) {
      lines.add(
          String.format(
              Locale.ROOT, "Open bytes: %.2f%% of those written.", 100.0 * open / written));
    }
    long disputed = run.countCases(r -> !r.reference().disputes().isEmpty());
    if (disputed > 0) {
      lines.add("Cases that meet a disputed rule, and may give either reading: " + disputed + ".");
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
      lines.add(validation(run));
    }
  }

  /** Says what the sides declared, and how much that excused. */
  public static List<String> ofLimits(RunResults run) {
    List<String> lines = new ArrayList<>();
    if (!run.base().limits().isEmpty() && !run.base().limits().equals(run.head().limits())) {
      lines.add("Base declares the limits " + String.join(", ", run.base().limits()) + ".");
    }
    if (!run.head().limits().isEmpty()) {
      lines.add("Head declares the limits " + String.join(", ", run.head().limits()) + ".");
    }
    IntSummaryStatistics excused =
        run.results().stream()
            .flatMap(result -> Stream.ofNullable(result.head().output()))
            .mapToInt(StoredOutput::excused)
            .filter(count -> count > 0)
            .summaryStatistics();
    if (excused.getCount() > 0) {
      lines.add(
          "Declared limits excused %d of head's NaNs and denormals, in %d results."
              .formatted(excused.getSum(), excused.getCount()));
    }
    return lines;
  }

  /**
   * A case has only its worst part's verdict, so the other parts that are not the same are named.
   */
  private void parts() {
    Map<String, List<String>> byKind = new TreeMap<>();
    for (CaseResult result : run.results()) {
      for (PartResults.Part part : result.otherParts()) {
        String kind = part.verdict() + Findings.ofHead(part.verdict(), part.head());
        byKind.computeIfAbsent(kind, key -> new ArrayList<>()).add(part.mnemonic());
      }
    }
    byKind.forEach(
        (kind, mnemonics) ->
            lines.add(
                "Parts, %d %s: %s."
                    .formatted(mnemonics.size(), kind, PartResults.mnemonics(mnemonics.stream()))));
  }

  /** Sums up how much of the pairs' code ran, and names those with most of a change left out. */
  private void codeCoverage() {
    Map<String, CodeCoverage> byPair = new TreeMap<>();
    for (CaseResult result : run.results()) {
      CodeCoverage own = result.coverage();
      if (own != null && own.sets() > 0 && result.standing() != Standing.FAILED) {
        byPair.merge(
            result.name(),
            own,
            BinaryOperator.minBy(Comparator.comparingInt(CodeCoverage::blocksRan)));
      }
    }
    if (byPair.size() > 1) {
      lines.add(
          "In the %s pairs that did not fail, %s of %s blocks ran, and %s of the %s that are new or altered."
              .formatted(
                  byPair.size(),
                  byPair.values().stream().mapToInt(CodeCoverage::blocksRan).sum(),
                  byPair.values().stream().mapToInt(CodeCoverage::blocks).sum(),
                  byPair.values().stream().mapToInt(CodeCoverage::alteredRan).sum(),
                  byPair.values().stream().mapToInt(CodeCoverage::altered).sum()));
    }
    byPair.entrySet().stream()
        .filter(
            each ->
                byPair.size() == 1
                    || !each.getValue().missed().isEmpty()
                    || !each.getValue().unmeasured().isEmpty())
        .sorted(
            Comparator.comparingDouble(
                each ->
                    (double) each.getValue().alteredRan() / Math.max(1, each.getValue().altered())))
        .limit(PAIRS_SHOWN)
        .forEach(each -> lines.add(each.getKey() + ": " + each.getValue().describe() + "."));
  }

  private void cacheUse() {
    long modules = countSides(side -> side.module() != null);
    long cachedModules = countSides(side -> side.module() != null && side.module().cached());
    long outputs = countSides(side -> side.outputSha256() != null);
    long cachedOutputs = countSides(SideResult::outputCached);
    if (cachedModules + cachedOutputs > 0) {
      lines.add(
          "From the cache: "
              + cachedModules
              + " of "
              + modules
              + " modules, "
              + cachedOutputs
              + " of "
              + outputs
              + " outputs; --no-cache does all the work again.");
    }
  }

  private long countSides(Predicate<SideResult> condition) {
    return run.results().stream()
        .flatMap(result -> Stream.of(result.base(), result.head()))
        .filter(condition)
        .count();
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

  private void changedFiles() {
    ChangedFiles files = run.changedFiles();
    if (!files.equals(ChangedFiles.NONE)) {
      lines.add("Head also changes what it is judged by, which can turn red to green.");
    }
    changed("Changed cases", files.cases());
    changed("Deleted cases", files.deletedCases());
    changed("Changed quirks", files.quirks());
    changed("Changed in the decoder", files.decoder());
    changed("Changed in the reference", files.reference());
  }

  private void changed(String title, List<String> names) {
    if (!names.isEmpty()) {
      lines.add(title + ": " + Names.some(names, FILES_SHOWN));
    }
  }
}
