package dev.gpudiff.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What head does to the modules for one device, over the cases for which both sides have one.
 *
 * @param helped the cases with fewer words, the largest share first
 * @param hurt the cases with more words, the largest share first
 */
public record Effect(
    String device, int cases, Total base, Total head, List<Shift> helped, List<Shift> hurt) {
  /**
   * One side's modules together.
   *
   * @param sha256 of the modules' hashes in hex, end to end, in the order of the results
   */
  public record Total(
      long words, String sha256, double recompileSeconds, Map<String, Long> rulesFired) {}

  /** The words of a case's two modules. */
  public record Shift(String name, int base, int head) {
    double ratio() {
      return (double) head / base;
    }
  }

  /** Sums the results of a device. */
  public static Effect of(String device, List<CaseResult> results) {
    List<ModuleInfo> bases = new ArrayList<>();
    List<ModuleInfo> heads = new ArrayList<>();
    List<Shift> shifts = new ArrayList<>();
    for (CaseResult result : results) {
      ModuleInfo base = result.base().module();
      ModuleInfo head = result.head().module();
      if (base != null && head != null) {
        bases.add(base);
        heads.add(head);
        shifts.add(new Shift(result.name(), base.words(), head.words()));
      }
    }
    Comparator<Shift> byRatio = Comparator.comparingDouble(Shift::ratio);
    return new Effect(
        device,
        shifts.size(),
        total(bases),
        total(heads),
        shifts.stream().filter(shift -> shift.head() < shift.base()).sorted(byRatio).toList(),
        shifts.stream()
            .filter(shift -> shift.head() > shift.base())
            .sorted(byRatio.reversed())
            .toList());
  }

  private static Total total(List<ModuleInfo> modules) {
    Map<String, Long> fired = new TreeMap<>();
    modules.forEach(
        module ->
            module
                .rulesFired()
                .forEach((rule, count) -> fired.merge(rule, (long) count, Long::sum)));
    String hashes = modules.stream().map(ModuleInfo::sha256).collect(Collectors.joining());
    return new Total(
        modules.stream().mapToLong(ModuleInfo::words).sum(),
        Digest.of(hashes),
        modules.stream().mapToDouble(ModuleInfo::recompileSeconds).sum(),
        fired);
  }
}
