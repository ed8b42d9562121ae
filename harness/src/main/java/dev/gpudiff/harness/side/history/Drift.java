package dev.gpudiff.harness.side.history;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.results.ChangedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** What differs between two trees besides the recompiler, and could turn a red run green. */
public final class Drift {
  private static final Pattern DECODER = Pattern.compile("recompiler/isa/src/main/.*");
  private static final Pattern REFERENCE =
      Pattern.compile("cases/src/main/java/dev/gpudiff/cases/reference/.*");
  private static final Pattern QUIRKS =
      Pattern.compile("(harness|results)/src/main/.*/(quirks?|model|survey)/.*");
  private static final Pattern SUITE =
      Pattern.compile("cases/src/main/(resources|java/dev/gpudiff/cases/(suite|sweep|format))/.*");

  private final Tree base;
  private final Tree head;
  private final Builds builds;
  private final SortedSet<String> paths = new TreeSet<>();

  /** Compares the trees. */
  public Drift(Tree base, Tree head, Builds builds) {
    this.base = base;
    this.head = head;
    this.builds = builds;
    if (base.equals(head)) {
      return;
    }
    paths.addAll(base.untracked());
    paths.addAll(head.untracked());
    if (base.changed().isEmpty() && head.changed().isEmpty()) {
      paths.addAll(differences(base.repository().git(), List.of(base.commit(), head.commit())));
    } else {
      paths.addAll(differencesFromWorkingTree(head.changed().isEmpty() ? head : base));
    }
  }

  /** The command would refresh the user's index, so it gets a copy. */
  private static List<String> differencesFromWorkingTree(Tree other) {
    Path root = other.repository().root();
    Path index = root.resolve(other.repository().git().text("rev-parse", "--git-path", "index"));
    try {
      Path copy = Files.createTempFile("gpudiff-", ".index");
      try {
        Files.copy(
            index, copy, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
        Git git = new Git(root, Map.of("GIT_INDEX_FILE", copy.toAbsolutePath().toString()));
        return differences(git, List.of(other.commit()));
      } finally {
        Files.delete(copy);
      }
    } catch (IOException e) {
      throw new CannotTestException("cannot copy " + index + ": " + e);
    }
  }

  /** Compares two commits, or one with the working tree. */
  private static List<String> differences(Git git, List<String> commits) {
    List<String> words =
        new ArrayList<>(
            List.of("-c", "core.splitIndex=false", "diff", "--name-only", "--no-renames", "-z"));
    words.addAll(commits);
    words.add("--");
    return git.fields(words.toArray(String[]::new));
  }

  /** Returns the differing files by kind, with the names of the deleted cases that were run. */
  public ChangedFiles files(List<String> deletedCases) {
    return new ChangedFiles(
        matching(SUITE, FileKind.CASE),
        matching(QUIRKS, FileKind.QUIRK),
        matching(DECODER),
        matching(REFERENCE),
        deletedCases);
  }

  /** Returns the cases that base has and head lacks. */
  public DeletedCases deletedCases() {
    List<String> files =
        paths.stream()
            .filter(path -> FileKind.CASE.matches(path) && !head.has(path) && base.has(path))
            .toList();
    boolean generatorsDiffer =
        !matching(DECODER).isEmpty() || !matching(SUITE).stream().allMatch(FileKind.CASE::matches);
    return new DeletedCases(base, files, generatorsDiffer, builds);
  }

  private List<String> matching(Pattern places, FileKind anywhere) {
    return paths.stream().filter(places.asMatchPredicate().or(anywhere::matches)).toList();
  }

  private List<String> matching(Pattern kind) {
    return paths.stream().filter(kind.asMatchPredicate()).toList();
  }
}
