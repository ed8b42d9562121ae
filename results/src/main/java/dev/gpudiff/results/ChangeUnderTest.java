package dev.gpudiff.results;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The switches that are on for one side and off for the other.
 *
 * @param neverFired those of them that the run says nothing about, on any device
 */
public record ChangeUnderTest(List<String> rules, List<String> neverFired) {
  /** Finds none unless both sides are this build, since only its switches are known. */
  static ChangeUnderTest of(SideInfo base, SideInfo head, List<CaseResult> results) {
    if (!base.thisBuild() || !head.thisBuild()) {
      return new ChangeUnderTest(List.of(), List.of());
    }
    List<String> rules =
        Stream.concat(base.switches().stream(), head.switches().stream())
            .filter(rule -> base.switches().contains(rule) != head.switches().contains(rule))
            .sorted()
            .toList();
    Set<String> fired =
        results.stream()
            .flatMap(result -> Stream.of(result.base(), result.head()))
            .flatMap(side -> Stream.ofNullable(side.module()))
            .flatMap(module -> module.rulesFired().keySet().stream())
            .collect(Collectors.toSet());
    return new ChangeUnderTest(
        rules, rules.stream().filter(rule -> !fired.contains(rule)).toList());
  }
}
