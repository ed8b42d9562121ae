package dev.gpudiff.results.merge;

import dev.gpudiff.results.Origin;
import dev.gpudiff.results.Revision;
import dev.gpudiff.results.SideInfo;
import java.util.Optional;

/**
 * The current commits.
 *
 * @param base the start of a hash, in lower case; empty for any commit
 * @param head the same
 */
public record Commits(String base, String head) {
  /** Names no commit. */
  public static final Commits ANY = new Commits("", "");

  /** Returns why results are not of these commits, if they are not. */
  Optional<String> objection(Origin origin) {
    return objection("head", origin.head(), head, isBatch(origin))
        .or(() -> objection("base", origin.base(), base, false));
  }

  /** Returns whether results are of a local merge that contains head. */
  boolean isBatch(Origin origin) {
    Revision revision = origin.head().revision();
    return !head.isEmpty()
        && revision != null
        && !revision.commit().startsWith(head)
        && revision.contains().stream().anyMatch(commit -> commit.startsWith(head));
  }

  private static Optional<String> objection(
      String role, SideInfo side, String wanted, boolean contained) {
    Revision revision = side.revision();
    if (wanted.isEmpty()) {
      return Optional.empty();
    }
    if (revision == null) {
      return Optional.of("its " + role + " names no commit");
    }
    if (!contained && !revision.commit().startsWith(wanted)) {
      return Optional.of("its %s is %.12s, not %.12s".formatted(role, revision.commit(), wanted));
    }
    return revision.dirty()
        ? Optional.of("its " + role + " was built from a dirty tree")
        : Optional.empty();
  }
}
