package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.cases.reference.memory.Pages;
import dev.gpudiff.cases.reference.memory.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns touched pages into a few ranges that a case can map. */
final class Footprint {
  /** Recompiled code searches the ranges, so beyond this many it pays to map wider gaps. */
  static final int FEW_RANGES = 24;

  private static final long NARROW_GAP = 1 << 10;
  private static final long WIDE_GAP = 1 << 14;

  private Footprint() {}

  /** Returns ascending ranges that hold the pages, but for what the skeleton maps itself. */
  static List<Range> of(Stream<Long> pages, Sketch sketch) {
    List<Long> bases =
        pages.filter(CaseText::isFreeBase).distinct().sorted(Long::compareUnsigned).toList();
    List<Range> ranges = joined(bases, NARROW_GAP);
    if (ranges.size() > FEW_RANGES) {
      ranges = joined(bases, WIDE_GAP);
    }
    for (Region region : sketch.skeleton().memory().regions()) {
      ranges = ranges.stream().flatMap(range -> without(range, region)).toList();
    }
    return ranges;
  }

  private static List<Range> joined(List<Long> bases, long gap) {
    List<Range> ranges = new ArrayList<>();
    for (long base : bases) {
      int last = ranges.size() - 1;
      long start = last < 0 ? base : ranges.get(last).start();
      if (last >= 0 && Long.compareUnsigned(base - start, ranges.get(last).size() + gap) <= 0) {
        ranges.set(last, new Range(start, base + Pages.SIZE - start));
      } else {
        ranges.add(new Range(base, Pages.SIZE));
      }
    }
    return ranges;
  }

  private static Stream<Range> without(Range range, Region region) {
    if (!range.contains(region.address()) && !region.contains(range.start())) {
      return Stream.of(range);
    }
    long after = region.address() + region.size();
    return Stream.of(
            new Range(range.start(), region.address() - range.start()),
            new Range(after, range.start() + range.size() - after))
        .filter(part -> part.size() > 0);
  }
}
