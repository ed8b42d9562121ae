package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.results.merge.InputForm;
import dev.gpudiff.results.merge.Merge;
import dev.gpudiff.results.merge.MergeException;
import dev.gpudiff.results.report.Paste;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Finds and reads what a merge is given. A bad result file stops it. A bad comment, which anyone
 * can post, leaves it a report to write, but keeps it from passing.
 */
final class MergeInputs {
  private static final long MOST_PASTED_MIB = 64;

  private final Merge merge;
  private final Optional<Path> out;

  /** Takes the merge's output folder, which a search passes over. */
  MergeInputs(Merge merge, Optional<Path> out) {
    this.merge = merge;
    this.out = out.map(MergeInputs::absolute);
  }

  /** Adds a file or a folder, which must hold results. */
  void add(Path path) {
    boolean isFolder = Files.isDirectory(path);
    int found = 0;
    for (Path file : files(path)) {
      if (form(file) == InputForm.RESULT_FILE) {
        addResultFile(file);
        found++;
      } else {
        found += addComments(file, isFolder ? merge::addProblem : MergeInputs::refuse);
      }
    }
    if (found == 0 && isFolder) {
      merge.addProblem("there are no results below " + path);
    } else if (found == 0) {
      refuse(
          path
              + ": holds no results; give a run's results.json or report.md, or a merge's results.json");
    }
  }

  /** Adds a file or a folder that anyone could have written, and that may hold no results. */
  void addPasted(Path path) {
    for (Path file : files(path)) {
      if (form(file) == InputForm.RESULT_FILE) {
        addPastedResultFile(file);
      } else {
        addComments(file, merge::addProblem);
      }
    }
  }

  private List<Path> files(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    Optional<Path> passedOver = out.filter(folder -> !absolute(path).startsWith(folder));
    return InputFiles.below(path, name -> name.matches("(?is)[^.].*\\.(json|md|txt)"))
        .values()
        .stream()
        .filter(file -> passedOver.filter(absolute(file)::startsWith).isEmpty())
        .filter(
            file ->
                !file.endsWith("report.md") || !Files.exists(file.resolveSibling("results.json")))
        .toList();
  }

  private static InputForm form(Path file) {
    if (!Files.isRegularFile(file)) {
      refuse(
          "cannot read "
              + file
              + ": "
              + (Files.exists(file) ? "not a plain file" : "no such file"));
    }
    try {
      return InputForm.of(file);
    } catch (IOException e) {
      throw InputFiles.failure("read", file, e);
    }
  }

  private void addResultFile(Path file) {
    try {
      merge.add(ResultsJson.read(file));
    } catch (FileSystemException e) {
      throw InputFiles.failure("read", file, e);
    } catch (IOException e) {
      refuse(String.valueOf(e.getMessage()));
    } catch (MergeException e) {
      refuse(file + ": " + e.getMessage());
    }
  }

  private void addPastedResultFile(Path file) {
    try {
      if (Files.size(file) > MOST_PASTED_MIB << 20) {
        merge.addProblem(file + ": a pasted file may have " + MOST_PASTED_MIB + " MiB at most");
      } else {
        merge.addPasted(ResultsJson.read(file));
      }
    } catch (IOException e) {
      merge.addProblem(String.valueOf(e.getMessage()));
    } catch (MergeException e) {
      merge.addProblem(file + ": " + e.getMessage());
    }
  }

  /** Returns how many reports it found, good or bad. */
  private int addComments(Path file, Consumer<String> onFault) {
    List<String> comments;
    try {
      String text = InputFiles.text(file);
      comments = form(file) == InputForm.TEXT ? List.of(text) : InputForm.commentsIn(text);
    } catch (InputException e) {
      onFault.accept(String.valueOf(e.getMessage()));
      return 1;
    } catch (IOException e) {
      onFault.accept(file + ": " + e.getMessage());
      return 1;
    }
    int found = 0;
    for (int i = 0; i < comments.size(); i++) {
      try {
        for (Paste paste : Paste.in(comments.get(i))) {
          merge.addPasted(paste);
          found++;
        }
      } catch (IOException | MergeException e) {
        onFault.accept(
            file + (comments.size() > 1 ? ", comment " + (i + 1) : "") + ": " + e.getMessage());
        found++;
      }
    }
    return found;
  }

  private static void refuse(String message) {
    throw new InputException(message);
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
