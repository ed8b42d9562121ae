package dev.gpudiff.harness.importer.glsl;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Expectation;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import java.util.List;
import java.util.Optional;

/** Holds an output against a case's expectations. */
final class Misses {
  private Misses() {}

  /** Returns how many elements miss, and the first of them, unless none does. */
  static Optional<String> describe(Case subject, byte[] after) {
    List<Expectation.Miss> misses =
        subject.expectations().stream().flatMap(each -> each.check(after).stream()).toList();
    return misses.stream()
        .findFirst()
        .map(
            first ->
                misses.size() + " elements differ, first " + describe(subject.memory(), first));
  }

  private static String describe(GuestMemory memory, Expectation.Miss miss) {
    long address = memory.addressOf(miss.index());
    Region region =
        memory.regions().stream().filter(each -> each.contains(address)).findFirst().orElseThrow();
    return "%s+%#x: wanted %#x%s, actual %#x"
        .formatted(
            region.name(),
            address - region.address(),
            miss.wanted(),
            miss.tolerance().isEmpty() ? "" : " " + miss.tolerance(),
            miss.actual());
  }
}
