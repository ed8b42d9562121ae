package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where one run's results on one device came from.
 *
 * @param pasted whether they came from a comment, which anyone can write
 * @param contents a hash of the names and hashes of the cases that ran
 * @param device under the id that the run gave it
 * @param twin how many devices of the same make came before it in the run
 * @param differing in how many cases the sides' modules differed
 * @param problems the device's, and those of the run that concern no device that started
 * @param invocation of a pasted one, only the version
 * @param comment where they were pasted
 */
public record Origin(
    boolean pasted,
    SideInfo base,
    SideInfo head,
    RunResults.Selection selection,
    String contents,
    RunResults.Settings settings,
    Platform platform,
    DeviceInfo device,
    int twin,
    int differing,
    List<RunResults.Problem> problems,
    ChangedFiles changedFiles,
    List<String> notes,
    @JsonSetter(nulls = Nulls.SET) Invocation invocation,
    @JsonSetter(nulls = Nulls.SET) Comment comment) {
  /** Fills in what older files lack. */
  public Origin {
    invocation = Objects.requireNonNullElse(invocation, Invocation.UNKNOWN);
    comment = Objects.requireNonNullElse(comment, Comment.NONE);
  }

  /** Returns the {@link #contents} of these results. */
  public static String contentsOf(Stream<CaseResult> results) {
    return Digest.of(
        results
            .sorted(Comparator.comparing(CaseResult::name))
            .map(result -> result.name() + "\t" + result.hash())
            .collect(Collectors.joining("\n")));
  }

  /** Returns how a verdict between these sides counts, with no baseline. */
  public Standing standing(Verdict verdict) {
    return verdict.standing(base.thisBuild() && head.thisBuild());
  }
}
