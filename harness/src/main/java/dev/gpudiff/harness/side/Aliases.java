package dev.gpudiff.harness.side;

import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.UnsupportedException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Joins the buffers that hold some of the same guest bytes into one, of which each is then a range.
 * So a store through one binding is seen through all, as it is in an emulator.
 */
final class Aliases {
  /** Where a wanted buffer lies: from an offset of one of {@link #contents}. */
  record Place(int buffer, int offset) {}

  /** A guest range at an offset of a wanted buffer. */
  private record Piece(int owner, long offset, long address, int size) {
    long end() {
      return offset + size;
    }
  }

  /** Tells that another wanted buffer must start so many bytes after this one. */
  private record Tie(int other, long distance) {}

  private final List<Layout.Content> wanted;
  private final Map<Integer, List<Tie>> ties = new HashMap<>();
  private final Map<Integer, Place> places = new HashMap<>();
  private final List<Layout.Content> contents = new ArrayList<>();

  /**
   * Takes buffers whose guest ranges are mapped.
   *
   * @throws UnsupportedException if no one stretch of memory can be all of some that overlap
   */
  Aliases(List<Layout.Content> wanted) {
    this.wanted = wanted;
    findTies();
    for (int index = 0; index < wanted.size(); index++) {
      if (!ties.containsKey(index)) {
        places.put(index, new Place(contents.size(), 0));
        contents.add(wanted.get(index));
      } else if (!places.containsKey(index)) {
        join(startsAround(index));
      }
    }
  }

  /** Returns the buffers to make. */
  List<Layout.Content> contents() {
    return contents;
  }

  Place placeOf(int wantedBuffer) {
    return Objects.requireNonNull(places.get(wantedBuffer));
  }

  boolean isShared(int wantedBuffer) {
    return ties.containsKey(wantedBuffer);
  }

  private Stream<Piece> pieces(int owner, long start) {
    if (!(wanted.get(owner) instanceof Layout.Guest guest)) {
      return Stream.empty();
    }
    return IntStream.range(0, guest.ranges().size())
        .mapToObj(
            index -> {
              GuestRange range = guest.ranges().get(index);
              return new Piece(
                  owner, start + guest.offsets().get(index), range.address(), range.size());
            });
  }

  /** Ties each piece to the one before it that reaches furthest, which links all that overlap. */
  private void findTies() {
    List<Piece> ascending =
        IntStream.range(0, wanted.size())
            .boxed()
            .flatMap(owner -> pieces(owner, 0))
            .sorted(Comparator.comparing(Piece::address, Long::compareUnsigned))
            .toList();
    Piece furthest = null;
    for (Piece piece : ascending) {
      long into = furthest == null ? 0 : piece.address() - furthest.address();
      boolean overlaps = furthest != null && Long.compareUnsigned(into, furthest.size()) < 0;
      if (furthest != null && overlaps) {
        long distance = furthest.offset() + into - piece.offset();
        tie(furthest.owner(), new Tie(piece.owner(), distance));
        tie(piece.owner(), new Tie(furthest.owner(), -distance));
      }
      if (furthest == null || !overlaps || into + piece.size() > furthest.size()) {
        furthest = piece;
      }
    }
  }

  private void tie(int owner, Tie tie) {
    ties.computeIfAbsent(owner, key -> new ArrayList<>()).add(tie);
  }

  /** Returns where each buffer that is tied to one starts, counted from the start of that one. */
  private Map<Integer, Long> startsAround(int first) {
    Map<Integer, Long> starts = new TreeMap<>(Map.of(first, 0L));
    Deque<Tie> pending = new ArrayDeque<>(List.of(new Tie(first, 0)));
    while (!pending.isEmpty()) {
      Tie placed = pending.pop();
      for (Tie tie : ties.getOrDefault(placed.other(), List.of())) {
        long start = placed.distance() + tie.distance();
        Long known = starts.putIfAbsent(tie.other(), start);
        if (known == null) {
          pending.push(new Tie(tie.other(), start));
        } else if (known != start) {
          throw conflict(tie.other());
        }
      }
    }
    return starts;
  }

  private void join(Map<Integer, Long> starts) {
    long lowest = Collections.min(starts.values());
    starts.replaceAll((owner, start) -> start - lowest);
    List<Piece> merged = merge(starts);
    long size = 0;
    for (Map.Entry<Integer, Long> member : starts.entrySet()) {
      int owner = member.getKey();
      long start = member.getValue();
      long end = start + ((Layout.Guest) wanted.get(owner)).size();
      long held =
          merged.stream()
              .mapToLong(
                  piece ->
                      Math.max(0, Math.min(end, piece.end()) - Math.max(start, piece.offset())))
              .sum();
      // More than its own bytes means that its padding would be another's guest memory.
      if (held != pieces(owner, 0).mapToLong(Piece::size).sum()) {
        throw conflict(owner);
      }
      size = Math.max(size, end);
      places.put(owner, new Place(contents.size(), (int) start));
    }
    contents.add(
        new Layout.Guest(
            merged.stream().map(piece -> new GuestRange(piece.address(), piece.size())).toList(),
            merged.stream().map(Piece::offset).toList(),
            size));
  }

  /** Returns the pieces of some buffers by offset, with those that overlap made one. */
  private List<Piece> merge(Map<Integer, Long> starts) {
    Deque<Piece> merged = new ArrayDeque<>();
    List<Piece> ascending =
        starts.entrySet().stream()
            .flatMap(member -> pieces(member.getKey(), member.getValue()))
            .sorted(Comparator.comparingLong(Piece::offset))
            .toList();
    for (Piece piece : ascending) {
      if (merged.isEmpty() || merged.getLast().end() <= piece.offset()) {
        merged.add(piece);
        continue;
      }
      Piece last = merged.removeLast();
      if (piece.address() - last.address() != piece.offset() - last.offset()) {
        throw conflict(piece.owner());
      }
      int size = (int) (Math.max(last.end(), piece.end()) - last.offset());
      merged.add(new Piece(last.owner(), last.offset(), last.address(), size));
    }
    return List.copyOf(merged);
  }

  private static UnsupportedException conflict(int buffer) {
    return new UnsupportedException(
        "its buffer %d holds guest bytes that are bound elsewhere too, with other bytes around them, so no memory can be both"
            .formatted(buffer));
  }
}
