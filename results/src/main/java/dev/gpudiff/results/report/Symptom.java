package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Comment;
import dev.gpudiff.results.RunResults;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way in which a case goes wrong, and the devices on which it does.
 *
 * @param example the result that tells most about it
 */
record Symptom(CaseResult example, List<String> devices) {
  private static final int DEVICES_SHOWN = 12;

  /** Gives each of some results its own, the worst first. */
  static List<Symptom> each(RunResults run, Predicate<CaseResult> member) {
    return worstFirst(run, member).map(result -> of(List.of(result))).toList();
  }

  /** Does the same, but joins the devices on which head gave the same bytes or the same failure. */
  static List<Symptom> grouped(RunResults run, Predicate<CaseResult> member) {
    return worstFirst(run, member)
        .collect(Collectors.groupingBy(Symptom::likeness, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(Symptom::of)
        .toList();
  }

  private static Stream<CaseResult> worstFirst(RunResults run, Predicate<CaseResult> member) {
    return run.results().stream().filter(member).sorted(CaseResult.WORST_FIRST);
  }

  private static List<Object> likeness(CaseResult result) {
    return List.of(
        result.key(),
        result.verdict(),
        result.head().signature().word().orElse(" " + result.device()));
  }

  private static Symptom of(List<CaseResult> alike) {
    return new Symptom(
        Collections.max(alike, Comparator.comparing(result -> !result.mismatches().isEmpty())),
        alike.stream().map(CaseResult::device).toList());
  }

  /** Returns the comments that told of it. */
  List<Comment> comments(RunResults run) {
    return devices.stream()
        .flatMap(device -> Overview.comments(run, device).stream())
        .distinct()
        .limit(DEVICES_SHOWN)
        .toList();
  }

  /** Names the devices. */
  String where() {
    return Names.some(devices, DEVICES_SHOWN) + (devices.size() > 1 ? ", in the same way" : "");
  }
}
