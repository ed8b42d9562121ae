package dev.gpudiff.results.merge;

import dev.gpudiff.results.Merged;
import dev.gpudiff.results.Origin;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.Paste;
import dev.gpudiff.results.report.ResultsJson;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Collects result files and comments, in any order and with duplicates, and joins them. */
public final class Merge {
  /** Each pasted run on a device may stand for every case, so their number bounds the memory. */
  private static final int MOST_PASTED = 200;

  /** This counts the stale ones too, which cost only time. */
  private static final int MOST_PASTED_EVER = 5_000;

  private final List<Piece> pieces = new ArrayList<>();
  private final Set<Commits> earlier = new HashSet<>();

  /** Adds a result file. What an earlier merge had from comments stays pasted. */
  public void add(RunResults run) throws MergeException {
    pieces.addAll(Pieces.of(run));
    Merged merged = run.merged();
    if (merged != null) {
      earlier.add(new Commits(merged.base(), merged.head()));
    }
  }

  /** Adds a result file that anyone could have written. */
  public void addPasted(RunResults run) throws MergeException {
    Pieces.of(run).stream().map(Untrusted::of).forEach(pieces::add);
  }

  /** Adds a comment's copy of a run. */
  public void addPasted(Paste paste) throws MergeException {
    Pieces.of(paste).stream().map(Untrusted::of).forEach(pieces::add);
  }

  /** Adds the reason why some results are not there, which keeps the merge from passing. */
  public void addProblem(String message) {
    pieces.add(Untrusted.of(Piece.ofProblem(message)));
  }

  /**
   * Returns the matrix. A commit that is not given is the one that earlier merges were given.
   *
   * @throws MergeException if the results that count are of different sides, or too many are pasted
   */
  public RunResults join(Commits given) throws MergeException {
    Commits commits = new Commits(commit(given, Commits::base), commit(given, Commits::head));
    Map<Origin, String> sortKeys = new HashMap<>();
    List<Piece> sorted =
        pieces.stream()
            .distinct()
            .sorted(
                Comparator.comparing(
                    (Piece piece) -> sortKeys.computeIfAbsent(piece.origin(), ResultsJson::toJson)))
            .toList();
    Currency currency = Currency.of(sorted, commits);
    List<Piece> pasted = sorted.stream().filter(piece -> piece.origin().pasted()).toList();
    long counted = pasted.stream().filter(piece -> currency.staleness(piece).isEmpty()).count();
    if (counted > MOST_PASTED || pasted.size() > MOST_PASTED_EVER) {
      throw new MergeException(
          "too many pasted results: "
              + counted
              + " count, of at most "
              + MOST_PASTED
              + ", among "
              + pasted.size()
              + ", of at most "
              + MOST_PASTED_EVER
              + "; leave some out");
    }
    return new Matrix(sorted, currency).results(commits);
  }

  private String commit(Commits given, Function<Commits, String> side) {
    if (!side.apply(given).isEmpty()) {
      return side.apply(given);
    }
    String longest =
        earlier.stream().map(side).max(Comparator.comparing(String::length)).orElse("");
    return earlier.stream().map(side).allMatch(longest::startsWith) ? longest : "";
  }
}
