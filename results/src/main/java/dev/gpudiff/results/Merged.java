package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;

/**
 * What the results of a merge hold beyond those of a run.
 *
 * @param base the commit that the merge was told is current, or the start of it; may be empty
 * @param head the same
 * @param columns one for each device
 * @param sources all that was merged, from which it can be merged again
 * @param dismissed the values of {@code --dismiss}
 * @param unread the pasted reports that could not be read
 */
public record Merged(
    String base,
    String head,
    List<Column> columns,
    List<Source> sources,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> dismissed,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Unread> unread) {
  /** A pasted report that does not count, and why. */
  public record Unread(Comment comment, String message) {}

  /**
   * What is known of one device's results.
   *
   * @param device the device's id
   * @param batch whether they are of a local merge that contains head
   * @param unlisted verdicts whose cases' names are not known
   * @param gap why it cannot be said to have run every case of the merge; empty when it can
   * @param problems those of pasted results, which count only when these are trusted
   */
  public record Column(
      String device,
      boolean pasted,
      boolean batch,
      Platform platform,
      List<Count> unlisted,
      String gap,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<RunResults.Problem> problems) {}

  /** So many cases with one verdict. */
  public record Count(Verdict verdict, Standing standing, int cases) {
    @Override
    public String toString() {
      return cases + " unnamed " + verdict;
    }
  }

  /**
   * One run's results on one device.
   *
   * @param column the id of the device under which they count; empty when they are under none
   * @param stale why they do not count; empty when they do
   * @param results where they stand in the merge's list of results
   * @param unlisted how many more it had of each verdict
   */
  public record Source(
      Origin origin,
      String column,
      String stale,
      List<Integer> results,
      Map<Verdict, Integer> unlisted) {}

  /** Returns the sources that do not count. */
  public List<Source> stale() {
    return sources.stream().filter(source -> !source.stale().isEmpty()).toList();
  }
}
