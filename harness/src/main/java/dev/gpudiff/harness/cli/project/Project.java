package dev.gpudiff.harness.cli.project;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The folders in which a {@code gpudiff.yaml} counts, nearest first. The last is the root. */
record Project(List<Path> folders, boolean isRepository) {
  /** Outside a repository only the working folder counts, as anyone may write to one above it. */
  static Project around(Path workingFolder) {
    List<Path> folders = new ArrayList<>();
    for (Path folder = workingFolder; folder != null; folder = folder.getParent()) {
      folders.add(folder);
      if (Files.exists(folder.resolve(".git"))) {
        return new Project(folders, true);
      }
    }
    return new Project(List.of(workingFolder), false);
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
