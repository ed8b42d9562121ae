package dev.gpudiff.results;

import java.util.List;

/**
 * The code and memory around a result's mismatches. A private case has none.
 *
 * @param listing guest instructions in order of address; with gaps, when the program is long
 */
public record Excerpt(List<Mismatch.Line> listing, List<Window> windows) {
  /**
   * A stretch of guest memory.
   *
   * @param offset bytes from the region's start
   * @param wanted two hex digits a byte, in order of address
   * @param actual the same, and as long
   */
  public record Window(String region, long offset, String wanted, String actual) {}
}
