package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.reference.memory.Range;
import java.util.List;
import java.util.Optional;

/**
 * A case that lacks its memory.
 *
 * @param skeleton the program with its system regions, and no data region
 * @param known memory whose contents are given
 * @param blanks the parts of system regions that are to be made up too, such as kernel arguments
 * @param pointers the places among those that are known to hold a pointer
 */
public record Sketch(Case skeleton, List<Block> known, List<Range> blanks, List<Long> pointers) {
  /** Returns how many lanes the dispatch has. */
  long lanes() {
    return (long) skeleton.groups().volume() * skeleton.program().workgroup().volume();
  }

  /** Returns the skeleton's region around an address. */
  Optional<Region> regionAt(long address) {
    for (Region region : skeleton.memory().regions()) {
      if (region.contains(address)) {
        return Optional.of(region);
      }
    }
    return Optional.empty();
  }
}
