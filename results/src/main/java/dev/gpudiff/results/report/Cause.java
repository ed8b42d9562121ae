package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The cases that have one verdict on one device for one reason. */
record Cause(Verdict verdict, String device, String reason, List<String> names) {
  /** Sorts some of a run's results by cause. */
  static List<Cause> of(RunResults run, Predicate<CaseResult> member) {
    Map<String, Cause> causes = new TreeMap<>();
    for (CaseResult result : run.results().stream().filter(member).toList()) {
      String reason = result.reason().lines().findFirst().orElse("");
      causes
          .computeIfAbsent(
              result.verdict() + "\n" + result.device() + "\n" + reason,
              key -> new Cause(result.verdict(), result.device(), reason, new ArrayList<>()))
          .names()
          .add(result.name());
    }
    return List.copyOf(causes.values());
  }
}
