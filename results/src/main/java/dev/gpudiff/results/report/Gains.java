package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ChangeUnderTest;
import dev.gpudiff.results.Effect;
import dev.gpudiff.results.Estimate;
import dev.gpudiff.results.MachineCode;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The part of a report that says what head buys. */
final class Gains {
  private final RunResults run;
  private final List<Effect> effects;
  private final List<CaseResult> sound;
  private final List<String> lines = new ArrayList<>();

  private Gains(RunResults run) {
    this.run = run;
    sound = run.ofCasesThatNeverFailed();
    effects = run.effects().stream().filter(effect -> effect.cases() > 0).toList();
  }

  /** Returns paragraphs, each with an empty line after it. */
  static List<String> lines(RunResults run) {
    Gains gains = new Gains(run);
    gains.effects.forEach(gains::modules);
    gains.rules();
    run.timings().forEach(gains::times);
    return gains.lines;
  }

  private void modules(Effect effect) {
    lines.add(
        "Modules for "
            + effect.device()
            + ", "
            + effect.cases()
            + (sound.size() < run.results().size()
                ? " cases, without those that failed:"
                : " cases:"));
    row("words", words(effect.base().words(), effect.head().words()));
    List<Effect.Shift> affected =
        Stream.concat(effect.helped().stream(), effect.hurt().stream()).toList();
    if (!affected.isEmpty()) {
      row(
          "in affected",
          words(
              affected.stream().mapToLong(Effect.Shift::base).sum(),
              affected.stream().mapToLong(Effect.Shift::head).sum()));
      row("helped", shifts(effect.helped()));
      row("hurt", shifts(effect.hurt()));
    }
    machineCode(effect.device());
    row("sha256", "%.12s -> %.12s".formatted(effect.base().sha256(), effect.head().sha256()));
    row(
        "recompiling",
        String.format(
            Locale.ROOT,
            "%.2f s -> %.2f s (rough: with warm-up and waiting)",
            effect.base().recompileSeconds(),
            effect.head().recompileSeconds()));
    lines.add("");
  }

  /** Sums the cases in which the driver gave figures for both sides. */
  private void machineCode(String device) {
    MachineCode base = new MachineCode(0, 0, 0, 0, 0);
    MachineCode head = base;
    int cases = 0;
    for (CaseResult result : sound) {
      MachineCode before = result.base().machineCode();
      MachineCode after = result.head().machineCode();
      if (before != null && after != null && result.device().equals(device)) {
        base = base.plus(before);
        head = head.plus(after);
        cases++;
      }
    }
    if (cases > 0) {
      row("machine code", "summed over " + cases + " cases");
      row("  instructions", words(base.instructions(), head.instructions()));
      row("  VGPRs", words(base.vgprs(), head.vgprs()));
      row("  SGPRs", words(base.sgprs(), head.sgprs()));
      row("  spills", words(base.spills(), head.spills()));
      row("  code bytes", words(base.codeSize(), head.codeSize()));
    }
  }

  private void rules() {
    ChangeUnderTest change = run.changeUnderTest();
    if (effects.isEmpty() || change.rules().isEmpty()) {
      return;
    }
    TextTable table =
        new TextTable(
            Stream.concat(Stream.of("times fired"), effects.stream().map(Effect::device)).toList());
    for (String rule : change.rules()) {
      if (!change.neverFired().contains(rule)) {
        table.add(
            Stream.concat(Stream.of(rule), effects.stream().map(effect -> fired(effect, rule)))
                .toList());
      }
    }
    if (change.neverFired().size() < change.rules().size()) {
      lines.addAll(table.lines());
    }
    if (!change.neverFired().isEmpty()) {
      lines.add("Never fired, so not tested: " + String.join(", ", change.neverFired()));
    }
    lines.add("");
  }

  /** A rule under test is on for one side alone. */
  private static long fired(Effect effect, String rule) {
    return effect.base().rulesFired().getOrDefault(rule, 0L)
        + effect.head().rulesFired().getOrDefault(rule, 0L);
  }

  private void times(Timing timing) {
    lines.add(
        "Time on "
            + timing.device()
            + ", "
            + timing.cases().size()
            + " of "
            + timing.candidates()
            + " cases, medians of "
            + timing.pipeline().rounds()
            + " rounds:");
    row("cold pipeline", estimate(timing.pipeline(), 1e6, "ms"));
    row("dispatch", estimate(timing.dispatch(), 1e3, "us"));
    lines.add("");
  }

  private static String estimate(Estimate estimate, double nanosecondsPerUnit, String unit) {
    if (estimate.rounds() == 0) {
      return "not measured";
    }
    Estimate.Interval interval = estimate.interval();
    return String.format(
        Locale.ROOT,
        "%.2f -> %.2f %s (%s, %s): %s",
        estimate.baseNanoseconds() / nanosecondsPerUnit,
        estimate.headNanoseconds() / nanosecondsPerUnit,
        unit,
        percent(estimate.ratio()),
        interval == null
            ? "too few rounds for an interval"
            : "interval " + percent(interval.low()) + " to " + percent(interval.high()),
        estimate.finding().toString().replace('-', ' '));
  }

  private static String shifts(List<Effect.Shift> shifts) {
    if (shifts.isEmpty()) {
      return "0";
    }
    Effect.Shift most = shifts.get(0);
    return shifts.size() + ", most of all " + most.name() + ": " + words(most.base(), most.head());
  }

  private static String words(long base, long head) {
    return base + " -> " + head + (base == 0 ? "" : " (" + percent((double) head / base) + ")");
  }

  private static String percent(double ratio) {
    return String.format(Locale.ROOT, "%+.2f%%", 100 * (ratio - 1));
  }

  private void row(String label, String text) {
    lines.add("  %-15s%s".formatted(label, text));
  }
}
