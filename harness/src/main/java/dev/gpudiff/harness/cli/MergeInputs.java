package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.results.Comment;
import dev.gpudiff.results.merge.InputForm;
import dev.gpudiff.results.merge.Merge;
import dev.gpudiff.results.merge.MergeException;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Finds and reads what a merge is given. A bad result file stops it. A bad comment, which anyone
 * can post, is named in the report and changes nothing else.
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
        addComments(file, why -> merge.addUnread(whole(file), why));
      }
    }
  }

  private List<Path> files(Path path) {
    out.ifPresent(folder -> refuseIfSetAside(absolute(path), folder));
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

  /** Merging on without an input that a refused merge renamed would lose its results. */
  private static void refuseIfSetAside(Path input, Path out) {
    Path file = input.equals(out) ? out.resolve("results.json") : input;
    Path renamed = Path.of(file + ResultFolder.PREVIOUS);
    if (file.startsWith(out) && !Files.exists(file) && Files.exists(renamed)) {
      refuse(
          "%s was set aside by a command that did not finish; rename it to %s to merge it, or delete it"
              .formatted(renamed, file.getFileName()));
    }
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
        throw new IOException("a pasted file may have " + MOST_PASTED_MIB + " MiB at most");
      }
      merge.addPasted(ResultsJson.read(file), whole(file));
    } catch (IOException e) {
      merge.addUnread(whole(file), String.valueOf(e.getMessage()));
    }
  }

  /**
   * Returns how many comments it found that are reports, good or bad, or that speak of one.
   *
   * @param onBrokenJson takes the fault of JSON that may be what is left of a result file
   */
  private int addComments(Path file, Consumer<String> onBrokenJson) {
    AtomicInteger found = new AtomicInteger();
    BiConsumer<String, Comment> add =
        (text, comment) ->
            found.addAndGet(
                merge.addPasted(text, comment) + (text.contains("gpudiff-report") ? 1 : 0));
    InputForm form = form(file);
    try {
      if (form == InputForm.TEXT) {
        add.accept(InputFiles.text(file), whole(file));
      } else {
        InputForm.readComments(file, add);
      }
      return found.get();
    } catch (InputException | IOException e) {
      if (form != InputForm.TEXT && found.get() == 0) {
        onBrokenJson.accept(file + ": " + e.getMessage());
      } else {
        merge.addUnread(whole(file), String.valueOf(e.getMessage()));
      }
      return 1;
    }
  }

  /** Stands for a file that does not say who wrote it or where. */
  private static Comment whole(Path file) {
    return new Comment("", String.valueOf(file.getFileName()));
  }

  private static void refuse(String message) {
    throw new InputException(message);
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
