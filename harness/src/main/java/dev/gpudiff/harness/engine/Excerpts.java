package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.harness.side.Output;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Excerpt;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.Verdict;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts out the code and memory around a result's mismatches, for the report's page. */
final class Excerpts {
  private static final int WHOLE_LISTING = 40;
  private static final int LINES_AROUND = 4;
  private static final int MOST_PLACES = 6;
  private static final int MOST_WINDOWS = 4;
  private static final int WINDOW_BYTES = 64;

  private Excerpts() {}

  /** Returns the result with its excerpt, unless it has no mismatch or the case is private. */
  static CaseResult addTo(CaseResult result, Oracle oracle, Observation base, Observation head) {
    Case subject = oracle.subject();
    if (result.mismatches().isEmpty() || subject.isPrivate()) {
      return result;
    }
    Optional<Output> wanted = result.verdict() == Verdict.CHANGED ? base.output() : oracle.wanted();
    Optional<Output> actual = (result.verdict() == Verdict.FIXED ? base : head).output();
    List<Excerpt.Window> windows =
        wanted.isPresent() && actual.isPresent()
            ? windows(subject.memory(), result.mismatches(), wanted.get(), actual.get())
            : List.of();
    return result.withExcerpt(new Excerpt(listing(subject, result.mismatches()), windows));
  }

  private static List<Mismatch.Line> listing(Case subject, List<Mismatch> mismatches) {
    List<Mismatch.Line> all = GuestCode.reachable(subject.program());
    if (all.size() <= WHOLE_LISTING) {
      return all;
    }
    Set<Integer> addresses =
        mismatches.stream()
            .flatMap(mismatch -> Stream.ofNullable(mismatch.store()))
            .flatMap(
                store ->
                    Stream.concat(
                        Stream.of(store.instruction()), Stream.ofNullable(store.producer())))
            .map(Mismatch.Line::address)
            .distinct()
            .limit(MOST_PLACES)
            .collect(Collectors.toSet());
    if (addresses.isEmpty()) {
      return List.copyOf(all.subList(0, WHOLE_LISTING));
    }
    return IntStream.range(0, all.size())
        .filter(index -> addresses.contains(all.get(index).address()))
        .flatMap(index -> IntStream.rangeClosed(index - LINES_AROUND, index + LINES_AROUND))
        .filter(index -> index >= 0 && index < all.size())
        .distinct()
        .mapToObj(all::get)
        .toList();
  }

  private static List<Excerpt.Window> windows(
      GuestMemory memory, List<Mismatch> mismatches, Output wanted, Output actual) {
    record Place(Region region, int offset) {}
    return mismatches.stream()
        .filter(mismatch -> mismatch.source() != Mismatch.Source.EXPECT)
        .flatMap(
            mismatch ->
                memory.regions().stream()
                    .filter(region -> region.name().equals(mismatch.region()))
                    .filter(region -> mismatch.offset() >= 0 && mismatch.offset() < region.size())
                    .map(region -> new Place(region, (int) mismatch.offset() & -WINDOW_BYTES)))
        .distinct()
        .limit(MOST_WINDOWS)
        .map(place -> window(memory, place.region(), place.offset(), wanted, actual))
        // A side that is wrong only sometimes may have been right in the run that was kept.
        .filter(window -> !window.wanted().equals(window.actual()))
        .toList();
  }

  private static Excerpt.Window window(
      GuestMemory memory, Region region, int offset, Output wanted, Output actual) {
    int start = memory.indexOf(region.address() + offset);
    int end = start + Math.min(WINDOW_BYTES, region.size() - offset);
    return new Excerpt.Window(
        region.name(),
        offset,
        HexFormat.of().formatHex(wanted.image(), start, end),
        HexFormat.of().formatHex(actual.image(), start, end));
  }
}
