package dev.gpudiff.harness.cli;

import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Help.Ansi.Style;

/** Colours the verdicts in a report's lines. No markup is read, so users' text stays text. */
final class Colours {
  private record Rule(Pattern words, Style style) {}

  private static final List<Rule> RULES =
      List.of(
          rule(
              "^(regression|changed|already-failing|bad-case|Wrong)(?=:)|^Failed(?=\\.)",
              Style.fg_red),
          rule("^(Skipped|Missing|Could not test)(?=[:.])", Style.fg_yellow),
          rule("^(Passed|Fixed|Quirks|Accepted by the baseline)(?=[:.])", Style.fg_green));

  private static final Pattern TALLY = Pattern.compile("\\d+ (passed|right)(, \\d+ [a-z]+)+");

  private static final List<Rule> COUNTS =
      List.of(
          rule("[1-9]\\d* (failed|wrong)", Style.fg_red),
          rule("[1-9]\\d* (skipped|missing)", Style.fg_yellow),
          rule("[1-9]\\d* (passed|right)", Style.fg_green));

  private Colours() {}

  static String of(String line) {
    String coloured = line;
    for (Rule rule : TALLY.matcher(line).matches() ? COUNTS : RULES) {
      coloured =
          rule.words().matcher(coloured).replaceFirst(rule.style().on() + "$0" + Style.reset.on());
    }
    return coloured;
  }

  private static Rule rule(String words, Style style) {
    return new Rule(Pattern.compile(words), style);
  }
}
