package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.side.history.Repository;
import dev.gpudiff.harness.side.history.Tree;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The commits from one with which a case passes to a descendant with which it fails. */
public record CommitRange(Tree first, Tree last) {
  /** Finds the two ends. If the good one is on another branch, the range starts at the fork. */
  public static CommitRange between(
      Repository repository, String good, String bad, Consumer<String> say) {
    Tree last = repository.commit(bad);
    Tree named = repository.commit(good);
    if (last.leadsTo(named)) {
      throw new InputException(
          "--bad %s must come after --good %s in the history".formatted(bad, good));
    }
    Tree shared =
        repository
            .mergeBase(named, last)
            .orElseThrow(
                () ->
                    new InputException("%s and %s have no commit in common".formatted(good, bad)));
    if (!shared.equals(named)) {
      say.accept(
          "%s is on another branch, so the search starts at the merge base.".formatted(good));
    }
    return new CommitRange(shared, last);
  }

  /**
   * Searches the first parents and, while the answer is a merge, the branch that it merged.
   *
   * @return the finding among the first parents
   */
  public Finding<Tree> search(
      String device, Function<List<Tree>, Finding<Tree>> searcher, Consumer<String> say) {
    List<Tree> chain = first.repository().chain(first, last);
    say.accept("Searching %d commits on %s.".formatted(chain.size(), device));
    Finding<Tree> finding = searcher.apply(chain);
    for (List<Tree> branch = mergedBranch(finding); !branch.isEmpty(); ) {
      say.accept("");
      say.accept(
          "That is a merge. Searching the %d commits of its branch.".formatted(branch.size() - 1));
      Finding<Tree> inner = searcher.apply(branch);
      if (!(inner.answer() instanceof Finding.Starts<Tree>)) {
        say.accept("The merge itself remains the answer.");
      }
      branch = mergedBranch(inner);
    }
    return finding;
  }

  /** Returns the commits that the answer merged, from where they forked; none if it is no merge. */
  private static List<Tree> mergedBranch(Finding<Tree> finding) {
    if (!(finding.answer() instanceof Finding.Starts<Tree> starts)
        || starts.suspects().size() > 1) {
      return List.of();
    }
    Repository repository = starts.lastGood().repository();
    List<Tree> others =
        starts.firstBad().parents().stream()
            .filter(each -> !each.leadsTo(starts.lastGood()))
            .toList();
    return others.size() != 1
        ? List.of()
        : repository
            .mergeBase(starts.lastGood(), others.get(0))
            .map(fork -> repository.chain(fork, others.get(0)))
            .orElse(List.of());
  }
}
