package dev.gpudiff.harness.judge;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.results.Excerpt;
import dev.gpudiff.results.Mismatch;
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

  /** Returns nothing where there is no mismatch, or the case is private. */
  static Optional<Excerpt> around(List<Mismatch> mismatches, Judgement judgement) {
    Subject subject = judgement.oracle().subject();
    if (mismatches.isEmpty() || subject.isPrivate()) {
      return Optional.empty();
    }
    Optional<Output> wanted = judgement.wanted();
    Optional<Output> actual = judgement.actual();
    return Optional.of(
        new Excerpt(
            subject.guest().map(guest -> listing(guest, mismatches)).orElse(List.of()),
            wanted.isPresent() && actual.isPresent()
                ? windows(subject.memory(), mismatches, wanted.get(), actual.get())
                : List.of()));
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
        HexFormat.of().formatHex(wanted.bytes(), start, end),
        HexFormat.of().formatHex(actual.bytes(), start, end));
  }
}
