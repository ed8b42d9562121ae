package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Consumer;

/**
 * What an earlier run left in the folder of {@code --out}. It is renamed before this run starts, so
 * that however this one ends, nothing can take the old files for its own, and they are not lost.
 */
record EarlierReports(Path folder) {
  private static final String SUFFIX = ".previous";
  private static final List<String> NAMES =
      List.of(
          "results.json", "junit.xml", "results.csv", "failures.csv", "report.html", "report.md");

  /** What a process leaves when it is killed as it writes one of them. */
  private static final String PARTIAL = ".{" + String.join(",", NAMES) + "}.????????-????-*";

  /** Renames the files, if there are any. */
  static EarlierReports setAside(Path folder) {
    for (String name : NAMES) {
      Path file = folder.resolve(name);
      try {
        if (Files.isRegularFile(file)) {
          Files.move(file, folder.resolve(name + SUFFIX), StandardCopyOption.ATOMIC_MOVE);
        }
      } catch (IOException e) {
        throw new InputException(
            "--out %s: cannot replace %s; check the permissions, or give another folder"
                .formatted(folder, name));
      }
    }
    return new EarlierReports(folder);
  }

  /** Deletes each file that has its successor, and what killed runs left. Says what stays. */
  void discard(Consumer<String> notices) {
    try (DirectoryStream<Path> partials = Files.newDirectoryStream(folder, PARTIAL)) {
      for (Path partial : partials) {
        Files.deleteIfExists(partial);
      }
      for (String name : NAMES) {
        if (Files.isRegularFile(folder.resolve(name))) {
          Files.deleteIfExists(folder.resolve(name + SUFFIX));
        }
      }
    } catch (IOException e) {
      notices.accept("An earlier run's files in " + folder + " could not be deleted: " + e);
    }
  }
}
