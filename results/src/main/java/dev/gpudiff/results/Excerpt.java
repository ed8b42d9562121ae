package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code and memory around a result's mismatches. A private case has none.
 *
 * @param listing guest instructions in order of address; with gaps, when the program is long
 * @param picture present if the first mismatch that lies in an image has two outputs to show
 */
public record Excerpt(
    List<Mismatch.Line> listing,
    List<Window> windows,
    @JsonSetter(nulls = Nulls.SET) @Nullable Picture picture) {
  /** Makes one with no picture. */
  public Excerpt(List<Mismatch.Line> listing, List<Window> windows) {
    this(listing, windows, null);
  }

  /**
   * The texels around a wrong one, in one slice of an image.
   *
   * @param against whose texels {@code wanted} are: {@code base} or {@code reference}
   * @param wanted six hex digits of red, green and blue for each texel, row after row
   * @param actual the same for head
   * @param differing for each texel, 1 if any of its bits differ, and else 0
   */
  public record Picture(
      String title,
      Mismatch.Source against,
      int width,
      String wanted,
      String actual,
      String differing) {}

  /**
   * A stretch of guest memory.
   *
   * @param offset bytes from the region's start
   * @param wanted two hex digits a byte, in order of address
   * @param actual the same, and as long
   */
  public record Window(String region, long offset, String wanted, String actual) {}
}
