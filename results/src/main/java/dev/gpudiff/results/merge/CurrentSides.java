package dev.gpudiff.results.merge;

import dev.gpudiff.results.Comment;
import dev.gpudiff.results.Folders;
import dev.gpudiff.results.Origin;
import dev.gpudiff.results.Revision;
import dev.gpudiff.results.SideInfo;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decides which pieces are of the change under test. The user's commits come first; the result
 * files settle the rest, and must agree; no comment can make another stale.
 */
final class CurrentSides {
  private static final Pattern SWITCHES = Pattern.compile(":(none|[-+])[^:/\\\\]*$");

  private final Commits commits;
  private final Optional<Origin> leader;
  private final Predicate<Comment> dismissed;

  private CurrentSides(Commits commits, Optional<Origin> leader, Predicate<Comment> dismissed) {
    this.commits = commits;
    this.leader = leader;
    this.dismissed = dismissed;
  }

  static CurrentSides of(List<Piece> pieces, Commits given, Predicate<Comment> dismissed)
      throws MergeException {
    List<Origin> current =
        pieces.stream()
            .filter(Piece::hasSides)
            .map(Piece::origin)
            .filter(
                origin -> given.objection(origin).isEmpty() && !dismissed.test(origin.comment()))
            .toList();
    boolean onlyPasted = current.stream().allMatch(Origin::pasted);
    List<Origin> deciding =
        current.stream().filter(origin -> origin.pasted() == onlyPasted).toList();
    Optional<Origin> leader = deciding.stream().min(Comparator.comparing(given::isBatch));
    if (leader.isEmpty() || onlyPasted && !given.equals(Commits.ANY)) {
      return new CurrentSides(given, leader, dismissed);
    }
    for (Origin origin : deciding) {
      if (!sides(origin, given, SideInfo::nameHash)
          .equals(sides(leader.get(), given, SideInfo::nameHash))) {
        throw new MergeException(
            "some results are of %s, and others of %s%s; name the current commits with --base and --head, or merge them apart"
                .formatted(
                    title(leader.get()),
                    title(origin),
                    title(origin).equals(title(leader.get())) ? " in other folders" : ""));
      }
    }
    Revision head = leader.get().head().revision();
    boolean settled = given.head().isEmpty() && head != null && !head.dirty();
    return new CurrentSides(
        settled ? new Commits(given.base(), Objects.requireNonNull(head).commit()) : given,
        leader,
        dismissed);
  }

  /** Returns why a piece does not count, if it does not. */
  Optional<String> staleness(Piece piece) {
    Origin origin = piece.origin();
    if (!piece.hasSides()) {
      return Optional.empty();
    }
    if (dismissed.test(origin.comment())) {
      return Optional.of("a maintainer dismissed it");
    }
    return commits
        .objection(origin)
        .or(
            () ->
                leader
                    .filter(other -> !other.pasted() && !published(origin).equals(published(other)))
                    .map(other -> "it is of " + Folders.ANYWHERE.cutFrom(title(origin))));
  }

  boolean isBatch(Origin origin) {
    return commits.isBatch(origin);
  }

  /** Returns a source whose sides stand for all. */
  Optional<Origin> leader() {
    return leader;
  }

  private List<String> published(Origin origin) {
    return sides(origin, commits, side -> Folders.ANYWHERE.cutFrom(side.name()));
  }

  private static List<String> sides(Origin origin, Commits named, Function<SideInfo, String> name) {
    return List.of(
        identity(origin.base(), named.base(), name), identity(origin.head(), named.head(), name));
  }

  /** One commit is one side, whether it came as a checkout, a jar or the harness's own build. */
  private static String identity(
      SideInfo side, String namedCommit, Function<SideInfo, String> name) {
    Revision revision = side.revision();
    if (revision == null) {
      return name.apply(side);
    }
    Matcher switches = SWITCHES.matcher(side.name());
    return (namedCommit.isEmpty() ? revision.commit() + " " + revision.dirty() : "")
        + (switches.find() ? switches.group() : "");
  }

  private static String title(Origin origin) {
    return origin.base().title() + " against " + origin.head().title();
  }
}
