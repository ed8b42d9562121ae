package dev.gpudiff.harness.cli.project;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.side.history.Tree;
import dev.gpudiff.results.report.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The revision whose files decide a comparison. It is the tip of the branch that is merged into,
 * and not the merge base, since head chooses that by where it branches off.
 */
record Target(Project project, String revision, Tree tree, UserCache cache) {
  /** Returns its nearest {@code gpudiff.yaml}. */
  Optional<ProjectFile> file() {
    for (Path folder : project.folders()) {
      Optional<Path> file =
          ProjectFile.among(tree.namesIn(project.inGit(folder)).stream(), folder)
              .map(folder::resolve);
      if (file.isPresent()) {
        String label = revision + ":" + project.inGit(file.get());
        return Optional.of(ProjectFile.read(copyOf(file.get()), label, folder));
      }
    }
    return Optional.empty();
  }

  boolean has(Path path) {
    return holds(tree, path);
  }

  /** Returns whether the commit that is checked out has a file or folder. */
  boolean isInHead(Path path) {
    return tree.repository().find("HEAD").filter(head -> holds(head, path)).isPresent();
  }

  private boolean holds(Tree commit, Path path) {
    return path.equals(project.root())
        || path.startsWith(project.root()) && commit.has(project.inGit(path));
  }

  /** Returns a copy of its version of a file or folder, which it must have. */
  Path copyOf(Path path) {
    Path home = cache.root().resolve("committed").resolve(tree.commit());
    try {
      for (Map.Entry<String, byte[]> file : tree.committed(project.inGit(path)).entrySet()) {
        Path copy = home.resolve(file.getKey()).normalize();
        if (!copy.startsWith(home)) {
          throw new InputException(revision + " has a file outside its tree: " + file.getKey());
        }
        Files.createDirectories(Objects.requireNonNull(copy.getParent()));
        AtomicFile.write(copy, out -> out.write(file.getValue()));
      }
    } catch (IOException e) {
      throw InputFiles.failure("write", home, e);
    }
    return home.resolve(project.inGit(path));
  }
}
