package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells in a few lines why cases have their verdicts, however many cases and devices there are. */
final class Causes {
  private static final int MOST_LINES = 8;
  private static final int NAMES_SHOWN = 3;
  private static final int LONGEST_REASON = 200;

  /** Counts and addresses differ from case to case, and make no other cause. */
  private static final Pattern NUMBER = Pattern.compile("\\b(0x\\p{XDigit}+|\\d+)\\b");

  private record Cause(Verdict verdict, String reason) {}

  private Causes() {}

  /** Returns a line for each cause among some of a run's results, the commonest first. */
  static List<String> lines(RunResults run, Predicate<CaseResult> member) {
    List<List<CaseResult>> groups =
        run.results().stream()
            .filter(member)
            .collect(
                Collectors.groupingBy(
                    result ->
                        new Cause(result.verdict(), NUMBER.matcher(reason(result)).replaceAll("")),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values()
            .stream()
            .sorted(Comparator.comparingInt(group -> -group.size()))
            .toList();
    int shown = groups.size() > MOST_LINES ? MOST_LINES - 1 : groups.size();
    List<String> lines = new ArrayList<>();
    groups.subList(0, shown).forEach(group -> lines.add(line(group)));
    if (shown < groups.size()) {
      List<List<CaseResult>> rest = groups.subList(shown, groups.size());
      lines.add(
          "%d more results, with %d other causes, are in the result files"
              .formatted(rest.stream().mapToInt(List::size).sum(), rest.size()));
    }
    return lines;
  }

  private static String line(List<CaseResult> group) {
    CaseResult first = group.get(0);
    return "%s on %s: %s (%s)"
        .formatted(
            first.verdict(),
            some(group, CaseResult::device),
            PlainText.line(reason(first), LONGEST_REASON),
            some(group, CaseResult::name));
  }

  private static String some(List<CaseResult> group, Function<CaseResult, String> name) {
    return Names.some(group.stream().map(name).distinct().toList(), NAMES_SHOWN);
  }

  private static String reason(CaseResult result) {
    return result.reason().lines().findFirst().orElse("");
  }
}
