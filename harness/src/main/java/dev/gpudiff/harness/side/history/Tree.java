package dev.gpudiff.harness.side.history;

import dev.gpudiff.results.Revision;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The files of a commit, or of the working tree on top of one. Paths are from the repository's
 * root, with {@code /} between folders.
 *
 * @param commit the full hash
 * @param changed the tracked files that differ from the commit's
 * @param untracked the files that git neither tracks nor ignores
 */
public record Tree(
    Repository repository, String commit, List<String> changed, List<String> untracked) {
  private static final int MOST_MERGES = 32;

  /** Returns the files that are not as the commit has them. */
  List<String> edits() {
    return Stream.concat(changed.stream(), untracked.stream()).distinct().sorted().toList();
  }

  /** Returns whether it has a file. */
  public boolean has(String path) {
    return changed.contains(path) || untracked.contains(path)
        ? Files.exists(repository.root().resolve(path), LinkOption.NOFOLLOW_LINKS)
        : repository.git().attempt("cat-file", "-e", commit + ":" + path).isPresent();
  }

  /** Returns the file at a path in its commit, or all the files below it, by their paths. */
  public SortedMap<String, byte[]> committed(String path) {
    Git git = repository.git();
    SortedMap<String, byte[]> files = new TreeMap<>();
    for (String file :
        git.fields(
            "--literal-pathspecs", "ls-tree", "-r", "-z", "--name-only", commit, "--", path)) {
      files.put(file, git.bytes("cat-file", "blob", commit + ":" + file));
    }
    return files;
  }

  /** Returns the names in a folder of its commit; none if that lacks the folder. */
  public List<String> namesIn(String folder) {
    return repository
        .git()
        .fields("--literal-pathspecs", "ls-tree", "-z", "--name-only", commit, "--", folder + "/")
        .stream()
        .map(path -> path.substring(path.lastIndexOf('/') + 1))
        .toList();
  }

  /** Returns its commit's parents. */
  public List<Tree> parents() {
    return repository.git().text("rev-parse", commit + "^@").lines().map(repository::tree).toList();
  }

  /** Returns whether its commit is another tree's, or an ancestor of that. */
  public boolean leadsTo(Tree other) {
    return repository
        .git()
        .attempt("merge-base", "--is-ancestor", commit, other.commit)
        .isPresent();
  }

  /**
   * Returns it without the untracked files that Maven would not compile. In gpudiff's own checkout
   * those are most often cases, or the results of an earlier run.
   */
  public Tree asCompiled() {
    return new Tree(
        repository,
        commit,
        changed,
        untracked.stream().filter(path -> path.contains("/src/")).toList());
  }

  /** Returns how results name it. */
  public Revision revision(Optional<Tree> base) {
    return new Revision(
        commit, !edits().isEmpty(), merged(base).stream().map(Tree::commit).toList());
  }

  /** Returns what the merges at its tip brought together, but for what base has too. */
  private List<Tree> merged(Optional<Tree> base) {
    List<Tree> merged = new ArrayList<>();
    List<Tree> parents = parents();
    for (int merges = 0; parents.size() > 1 && merges < MOST_MERGES; merges++) {
      merged.addAll(parents);
      parents = parents.get(0).parents();
    }
    base.ifPresent(known -> merged.removeIf(tree -> tree.leadsTo(known)));
    return merged;
  }

  /** Returns its short hash and its subject. */
  public String summary() {
    String subject =
        repository.git().text("log", "-1", "--no-show-signature", "--format=%s", commit, "--");
    return "%.12s (%s)".formatted(commit, subject);
  }

  @Override
  public String toString() {
    return edits().isEmpty() ? "commit %.12s".formatted(commit) : "the working tree";
  }
}
