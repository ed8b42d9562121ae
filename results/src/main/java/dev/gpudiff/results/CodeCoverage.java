package dev.gpudiff.results;

import java.util.List;

/**
 * How much of a pair's head ran, over all its sets of inputs.
 *
 * @param sets those on which both sides gave bytes
 * @param altered the blocks that are new or altered in head
 * @param missed the first of those that did not run
 * @param writtenBytes how many bytes head changed
 * @param unmeasured why blocks were not counted; empty if they were
 */
public record CodeCoverage(
    int sets,
    int blocks,
    int blocksRan,
    int altered,
    int alteredRan,
    List<String> missed,
    long writtenBytes,
    String unmeasured) {
  /** Returns it as a sentence with no full stop. */
  public String describe() {
    String inputs =
        "%s set%s of inputs changed %s bytes".formatted(sets, sets == 1 ? "" : "s", writtenBytes);
    if (!unmeasured.isEmpty()) {
      return inputs + "; which blocks ran is not known, as " + unmeasured;
    }
    String more = altered - alteredRan > missed.size() ? " and others" : "";
    return "%s and ran %s of %s blocks".formatted(inputs, blocksRan, blocks)
        + (altered == 0
            ? ""
            : ", and %s of the %s that are new or altered".formatted(alteredRan, altered))
        + (missed.isEmpty() ? "" : "; not " + String.join(", ", missed) + more);
  }
}
