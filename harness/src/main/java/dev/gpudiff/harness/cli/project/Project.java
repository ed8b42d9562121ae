package dev.gpudiff.harness.cli.project;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The folders in which a {@code gpudiff.yaml} counts, nearest first. The last is the root. */
public record Project(List<Path> folders, boolean isRepository) {
  /** In these, CI services name the branch that a pull request is merged into. */
  static final List<String> TARGET_VARIABLES =
      List.of("GITHUB_BASE_REF", "CI_MERGE_REQUEST_TARGET_BRANCH_NAME");

  /** Outside a repository only the working folder counts, as anyone may write to one above it. */
  public static Project around(Path workingFolder) {
    List<Path> folders = new ArrayList<>();
    for (Path folder = workingFolder; folder != null; folder = folder.getParent()) {
      folders.add(folder);
      if (Files.exists(folder.resolve(".git"))) {
        return new Project(folders, true);
      }
    }
    return new Project(List.of(workingFolder), false);
  }

  /**
   * Returns false if no file can count for some arguments, in the working tree or in a revision.
   * Every start pays for this, so it parses nothing, and has loops where lambdas would load
   * classes.
   */
  public boolean mayHaveFile(Map<String, String> variables, String... typed) {
    boolean mayHaveTarget = false;
    for (String word : typed) {
      mayHaveTarget |= word.contains(Setting.GIT) || word.equals("merge");
    }
    for (String name : TARGET_VARIABLES) {
      mayHaveTarget |= !variables.getOrDefault(name, "").isEmpty();
    }
    for (Path folder : folders) {
      for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
        if (name.toLowerCase(Locale.ROOT).startsWith("gpudiff.y")) {
          return true;
        }
      }
    }
    return isRepository && mayHaveTarget;
  }

  Path workingFolder() {
    return folders.get(0);
  }

  Path root() {
    return folders.get(folders.size() - 1);
  }

  /** Returns the nearest file of the working tree. */
  Optional<ProjectFile> file() {
    for (Path folder : folders) {
      Optional<Path> file = fileIn(folder);
      if (file.isPresent()) {
        String label = workingFolder().relativize(file.get()).toString();
        return Optional.of(ProjectFile.read(file.get(), label, folder));
      }
    }
    return Optional.empty();
  }

  static Optional<Path> fileIn(Path folder) {
    String[] names = folder.toFile().list();
    return ProjectFile.among(Stream.ofNullable(names).flatMap(Stream::of), folder)
        .map(folder::resolve);
  }

  /** Returns a path as git spells it. */
  String inGit(Path path) {
    String relative = root().relativize(path).toString().replace(File.separatorChar, '/');
    return relative.isEmpty() ? "." : relative;
  }
}
