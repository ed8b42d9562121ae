package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseKey;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Where there is no reference, the devices are each other's only check. */
final class Agreement {
  private static final int SPLITS_SHOWN = 10;
  private static final int NAMES_SHOWN = 5;

  private Agreement() {}

  /** Says which devices wrote the same bytes with head, in the cases that have no reference. */
  static List<String> lines(RunResults run) {
    Map<CaseKey, Map<String, List<String>>> devicesByOutput = new TreeMap<>();
    for (CaseResult result : run.results()) {
      if (!result.reference().absence().isEmpty() && result.head().outputSha256() != null) {
        devicesByOutput
            .computeIfAbsent(result.key(), key -> new LinkedHashMap<>())
            .computeIfAbsent(
                result.head().signature().word().orElse(" " + result.device()),
                key -> new ArrayList<>())
            .add(result.device());
      }
    }
    int agreed = 0;
    Map<String, List<String>> casesBySplit = new TreeMap<>();
    for (var entry : devicesByOutput.entrySet()) {
      Collection<List<String>> camps = entry.getValue().values();
      if (camps.size() > 1) {
        casesBySplit
            .computeIfAbsent(split(camps), key -> new ArrayList<>())
            .add(entry.getKey().name());
      } else if (camps.iterator().next().size() > 1) {
        agreed++;
      }
    }
    List<String> lines = new ArrayList<>();
    if (agreed > 0) {
      lines.add("With no reference, all devices agree with each other in " + agreed + " cases.");
    }
    casesBySplit.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
        .limit(SPLITS_SHOWN)
        .map(
            entry ->
                "With no reference, the devices agree only in the groups %s: %s"
                    .formatted(entry.getKey(), Names.some(entry.getValue(), NAMES_SHOWN)))
        .forEach(lines::add);
    if (casesBySplit.size() > SPLITS_SHOWN) {
      lines.add("They split in " + (casesBySplit.size() - SPLITS_SHOWN) + " more ways.");
    }
    return lines;
  }

  private static String split(Collection<List<String>> camps) {
    return camps.stream()
        .map(devices -> "(" + String.join(", ", devices) + ")")
        .collect(Collectors.joining(" and "));
  }
}
