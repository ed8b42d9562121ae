package dev.gpudiff.harness.side.history;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.host.CannotTestException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A git repository of the user's, which is only read.
 *
 * @param root the top of its working tree
 */
public record Repository(Path root) {
  /** A status entry is two letters and a space, then the path. */
  private static final int STATUS_PREFIX = 3;

  /** Returns the repository that a folder is in. */
  public static Repository at(Path folder) {
    String advice = "; name the recompiler's checkout with --repo";
    if (!Files.isDirectory(folder)) {
      throw new InputException(folder + " is no folder" + advice);
    }
    Git git = new Git(folder.toAbsolutePath());
    git.text("--version");
    try {
      return new Repository(Path.of(git.text("rev-parse", "--show-toplevel")));
    } catch (CannotTestException e) {
      throw new InputException(e.getMessage() + advice);
    }
  }

  Git git() {
    return new Git(root);
  }

  /** Returns the commit that a branch, tag, hash or the like of {@code HEAD~1} names. */
  public Tree commit(String revision) {
    if (revision.isEmpty()) {
      throw new InputException("a revision is missing; give a branch, tag or commit, such as main");
    }
    return find(revision)
        .orElseThrow(
            () ->
                new InputException(
                    "'%s' names no commit in %s; %s"
                        .formatted(
                            revision,
                            root,
                            find("origin/" + revision).isPresent()
                                ? "did you mean 'origin/" + revision + "'?"
                                : "'git log --all' lists them, and 'git fetch' brings more")));
  }

  /** The peeling is a step of its own, as a suffix would become part of {@code :/some text}. */
  public Optional<Tree> find(String revision) {
    return Optional.of(revision)
        .filter(text -> !text.startsWith("-") && !text.startsWith("^"))
        .flatMap(this::verify)
        .flatMap(object -> verify(object + "^{commit}"))
        .map(this::tree);
  }

  /** Returns the remote's default branch, or else the branch that is checked out. */
  public Optional<String> defaultBranch() {
    return Stream.of("refs/remotes/origin/HEAD", "HEAD")
        .flatMap(name -> git().attempt("symbolic-ref", "--quiet", "--short", name).stream())
        .findFirst();
  }

  private Optional<String> verify(String name) {
    return git().attempt("rev-parse", "--verify", "--quiet", name);
  }

  /** Returns the files as they are now, with those that are neither tracked nor ignored. */
  public Tree workingTree() {
    List<String> changed = new ArrayList<>();
    List<String> untracked = new ArrayList<>();
    for (String entry :
        git().fields("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all")) {
      (entry.startsWith("?") ? untracked : changed).add(entry.substring(STATUS_PREFIX));
    }
    return new Tree(this, commit("HEAD").commit(), changed, untracked);
  }

  /** Returns the newest commit that both trees descend from. */
  public Optional<Tree> mergeBase(Tree one, Tree other) {
    return git().attempt("merge-base", one.commit(), other.commit()).map(this::tree);
  }

  /**
   * Returns a chain of commits from an ancestor to its descendant, both included, in which each is
   * a parent of the next: the first parent, wherever that leads to the ancestor.
   */
  public List<Tree> chain(Tree ancestor, Tree descendant) {
    Map<String, List<String>> parents = new HashMap<>();
    git()
        .text(
            "rev-list",
            "--ancestry-path",
            "--parents",
            ancestor.commit() + ".." + descendant.commit())
        .lines()
        .map(line -> List.of(line.split(" ")))
        .forEach(line -> parents.put(line.get(0), line.subList(1, line.size())));
    List<Tree> chain = new ArrayList<>();
    for (String commit = descendant.commit(); parents.containsKey(commit); ) {
      chain.add(tree(commit));
      commit =
          parents.get(commit).stream()
              .filter(parent -> parents.containsKey(parent) || parent.equals(ancestor.commit()))
              .findFirst()
              .orElseThrow();
    }
    chain.add(ancestor);
    Collections.reverse(chain);
    return chain;
  }

  Tree tree(String commit) {
    return new Tree(this, commit, List.of(), List.of());
  }
}
