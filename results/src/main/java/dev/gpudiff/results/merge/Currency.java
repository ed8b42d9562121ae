package dev.gpudiff.results.merge;

import dev.gpudiff.results.Origin;
import dev.gpudiff.results.Revision;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.report.Privacy;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decides which pieces are of the change under test. The user's commits come first; the result
 * files settle the rest, and must agree; comments have a say only when no result file counts.
 */
final class Currency {
  private static final Pattern SWITCHES = Pattern.compile(":(none|[-+])[^:/\\\\]*$");

  private final Commits commits;
  private final Optional<Origin> leader;

  private Currency(Commits commits, Optional<Origin> leader) {
    this.commits = commits;
    this.leader = leader;
  }

  static Currency of(List<Piece> pieces, Commits given) throws MergeException {
    List<Origin> current =
        pieces.stream()
            .filter(Piece::hasSides)
            .map(Piece::origin)
            .filter(origin -> given.objection(origin).isEmpty())
            .toList();
    boolean onlyPasted = current.stream().allMatch(Origin::pasted);
    List<Origin> deciding =
        current.stream().filter(origin -> origin.pasted() == onlyPasted).toList();
    Optional<Origin> leader = deciding.stream().min(Comparator.comparing(given::isBatch));
    if (leader.isEmpty()) {
      return new Currency(given, leader);
    }
    for (Origin origin : deciding) {
      if (!sides(origin, given).equals(sides(leader.get(), given))) {
        throw new MergeException(
            "some results are of %s, and others of %s; name the current commits with --base and --head, or merge them apart"
                .formatted(title(leader.get()), title(origin)));
      }
    }
    Revision head = leader.get().head().revision();
    boolean settled = given.head().isEmpty() && head != null && !head.dirty();
    return new Currency(
        settled ? new Commits(given.base(), Objects.requireNonNull(head).commit()) : given, leader);
  }

  /** Returns why a piece does not count, if it does not. */
  Optional<String> staleness(Piece piece) {
    Origin origin = piece.origin();
    if (!piece.hasSides()) {
      return Optional.empty();
    }
    return commits
        .objection(origin)
        .or(
            () ->
                leader
                    .filter(other -> !published(origin).equals(published(other)))
                    .map(other -> "it is of " + Privacy.withoutFolders(title(origin))));
  }

  boolean isBatch(Origin origin) {
    return commits.isBatch(origin);
  }

  /** Returns a source whose sides stand for all. */
  Optional<Origin> leader() {
    return leader;
  }

  private List<String> published(Origin origin) {
    return sides(origin, commits).stream().map(Privacy::withoutFolders).toList();
  }

  private static List<String> sides(Origin origin, Commits named) {
    return List.of(identity(origin.base(), named.base()), identity(origin.head(), named.head()));
  }

  /** One commit is one side, whether it came as a checkout, a jar or the harness's own build. */
  private static String identity(SideInfo side, String namedCommit) {
    Revision revision = side.revision();
    if (revision == null) {
      return side.name();
    }
    Matcher switches = SWITCHES.matcher(side.name());
    return (namedCommit.isEmpty() ? revision.commit() + " " + revision.dirty() : "")
        + (switches.find() ? switches.group() : "");
  }

  private static String title(Origin origin) {
    return origin.base().title() + " against " + origin.head().title();
  }
}
