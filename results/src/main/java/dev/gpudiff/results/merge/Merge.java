package dev.gpudiff.results.merge;

import dev.gpudiff.results.Comment;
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
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Collects result files and comments, in any order and with duplicates, and joins them. */
public final class Merge {
  /** Each pasted run on a device may stand for every case, so their number bounds the memory. */
  private static final int MOST_PASTED = 200;

  /** Stale ones cost only time. */
  private static final int MOST_STALE = 5_000;

  private final List<Piece> pieces = new ArrayList<>();
  private final Set<Commits> earlier = new HashSet<>();
  private final Set<String> dismissed = new TreeSet<>();
  private final Set<Merged.Unread> unread =
      new TreeSet<>(Comparator.comparing(Merged.Unread::toString));

  /** Adds a result file. What an earlier merge had from comments stays pasted, or dismissed. */
  public void add(RunResults run) throws MergeException {
    pieces.addAll(Pieces.of(run));
    Merged merged = run.merged();
    if (merged != null) {
      earlier.add(new Commits(merged.base(), merged.head()));
      dismissed.addAll(merged.dismissed());
      unread.addAll(merged.unread());
    }
  }

  /** Adds a result file that anyone could have written. */
  public void addPasted(RunResults run, Comment comment) {
    try {
      addUntrusted(Pieces.of(run), comment);
    } catch (MergeException e) {
      addUnread(comment, String.valueOf(e.getMessage()));
    }
  }

  /** Adds the reports in a comment's text, and returns how many it found, whole or damaged. */
  public int addPasted(String text, Comment comment) {
    List<String> damage = new ArrayList<>();
    int whole = 0;
    for (Paste paste : Paste.in(text, damage::add)) {
      try {
        addUntrusted(Pieces.of(paste), comment);
        whole++;
      } catch (MergeException e) {
        damage.add(String.valueOf(e.getMessage()));
      }
    }
    damage.forEach(why -> addUnread(comment, why));
    return whole + damage.size();
  }

  /** A piece with no sides is a problem of the merge's own, which no comment may pose as. */
  private void addUntrusted(List<Piece> pasted, Comment comment) {
    pasted.stream()
        .map(piece -> Untrusted.of(piece, comment))
        .filter(Piece::hasSides)
        .forEach(pieces::add);
  }

  /** Adds a pasted report that is damaged. The reports name it, and the exit code stays. */
  public void addUnread(Comment comment, String why) {
    unread.add(Untrusted.unread(comment, why));
  }

  /** Adds the reason why some results are not there, which keeps the merge from passing. */
  public void addProblem(String message) {
    pieces.add(Piece.ofProblem(message));
  }

  /** Sets aside the comment that has this link, or this number at the end of its link. */
  public void dismiss(String linkOrId) {
    dismissed.add(linkOrId);
  }

  /**
   * Returns the matrix. A commit that is not given is the one that earlier merges were given.
   *
   * @throws MergeException if the results that count are of different sides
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
    CurrentSides current = CurrentSides.of(sorted, commits, this::isDismissed);
    Matrix matrix = new Matrix(withinLimits(sorted, current), current);
    return matrix.results(
        commits,
        List.copyOf(dismissed),
        unread.stream()
            .filter(report -> !isDismissed(report.comment()))
            .limit(MOST_PASTED)
            .toList());
  }

  private boolean isDismissed(Comment comment) {
    return dismissed.stream().anyMatch(comment::isNamedBy);
  }

  /** A flood of comments must neither stop the merge nor push a failure out of it. */
  private List<Piece> withinLimits(List<Piece> sorted, CurrentSides current) {
    Map<Boolean, List<Piece>> pastedThatCount =
        sorted.stream()
            .filter(piece -> piece.origin().pasted())
            .sorted(Comparator.comparing(piece -> !piece.hasFailure()))
            .collect(Collectors.partitioningBy(piece -> current.staleness(piece).isEmpty()));
    List<Piece> surplus =
        pastedThatCount.getOrDefault(true, List.of()).stream().skip(MOST_PASTED).toList();
    Set<Piece> left = new HashSet<>(surplus);
    pastedThatCount.getOrDefault(false, List.of()).stream().skip(MOST_STALE).forEach(left::add);
    surplus.forEach(
        piece ->
            addUnread(
                piece.origin().comment(), "only " + MOST_PASTED + " pasted results can count"));
    List<Piece> kept = new ArrayList<>(sorted);
    kept.removeIf(piece -> piece.origin().pasted() && left.contains(piece));
    if (surplus.stream().anyMatch(Piece::hasFailure)) {
      kept.add(Piece.ofProblem("too many pasted results have failures; dismiss some comments"));
    }
    return kept;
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
