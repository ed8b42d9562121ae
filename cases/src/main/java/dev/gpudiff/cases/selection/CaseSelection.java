package dev.gpudiff.cases.selection;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.importer.Dumps;
import dev.gpudiff.cases.suite.BuiltInSuite;
import dev.gpudiff.isa.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the cases that a command line names. */
public final class CaseSelection {
  private final SortedMap<String, CaseSource> selected = new TreeMap<>();

  private final Dumps dumps = new Dumps();
  private final Consumer<String> notices;

  private CaseSelection(Consumer<String> notices) {
    this.notices = notices;
  }

  /**
   * Returns cases sorted by name; for no arguments, the whole built-in suite. An argument that is
   * not an existing file or folder is a glob over the built-in names, in which {@code *} crosses
   * {@code /} too, and a name's folder selects all below it. A dump, a folder of dumps or a log
   * gives a case for each distinct compute shader.
   *
   * @throws InputException if an argument matches nothing, or two cases have one name
   */
  public static List<CaseSource> select(List<String> pathsOrNameGlobs) {
    return select(pathsOrNameGlobs, notice -> {});
  }

  /**
   * Does the same, and tells of files that are left out and of what becomes of dumped shaders.
   *
   * @param notices is called on any thread, also later, when a dumped shader is first loaded
   */
  public static List<CaseSource> select(List<String> pathsOrNameGlobs, Consumer<String> notices) {
    CaseSelection selection = new CaseSelection(notices);
    if (pathsOrNameGlobs.isEmpty()) {
      selection.addBuiltIn("*");
    }
    for (String argument : pathsOrNameGlobs) {
      existing(argument).ifPresentOrElse(selection::addPath, () -> selection.addBuiltIn(argument));
    }
    selection.dumps.sources(notices).forEach(selection::add);
    if (selection.selected.isEmpty()) {
      throw new InputException(
          "there is no compute shader to run; " + String.join("; ", selection.dumps.passedOver()));
    }
    return List.copyOf(selection.selected.values());
  }

  private static Optional<Path> existing(String argument) {
    try {
      return Optional.of(Path.of(argument))
          .filter(path -> !argument.isEmpty() && Files.exists(path));
    } catch (InvalidPathException e) {
      return Optional.empty(); // On Windows, a glob.
    }
  }

  private void addPath(Path path) {
    if (!Files.isDirectory(path)) {
      addFile(path.getFileName().toString(), path);
      return;
    }
    SortedMap<String, Path> files =
        InputFiles.below(
            path,
            name ->
                FileKind.CASE.matches(name) || FileKind.DUMP.matches(name) || Misnamed.mayBe(name));
    SortedMap<String, Path> cases = FileKind.CASE.among(files);
    List<String> leftOut = Misnamed.notices(files);
    if (cases.isEmpty() && files.keySet().stream().noneMatch(FileKind.DUMP::matches)) {
      throw new InputException(
          "no case below %s; %s"
              .formatted(
                  path,
                  leftOut.isEmpty()
                      ? "a case file is named NAME%s, and a dump NAME%s"
                          .formatted(CaseFiles.SUFFIX, Dumps.SUFFIX)
                      : leftOut.get(0)));
    }
    leftOut.forEach(notices);
    cases.forEach((name, file) -> add(new CaseSource.File(name, file)));
    // A dump that was imported into its own folder is there as a case.
    files.forEach(
        (name, file) -> {
          if (FileKind.DUMP.matches(name) && !cases.containsKey(FileKind.DUMP.nameOf(name))) {
            addFile(name, file);
          }
        });
  }

  /** A file that is not named as YAML is a log if it holds a request. */
  private void addFile(String name, Path file) {
    if (withoutSuffix(name).equals(name) && dumps.add(name, file)) {
      return;
    }
    if (FileKind.DUMP.matches(name) || name.toLowerCase(Locale.ROOT).endsWith(".log")) {
      dumps.refuseEmpty(file);
    } else {
      add(new CaseSource.File(withoutSuffix(name), file));
    }
  }

  private void addBuiltIn(String glob) {
    SortedMap<String, String> builtIn = BuiltInSuite.matching(compile(glob));
    if (builtIn.isEmpty()) {
      String advice =
          Spelling.closest(glob, BuiltInSuite.all().keySet())
              .map(name -> "did you mean '" + name + "'?")
              .orElse("'gpudiff cases' lists those");
      throw new InputException(
          "'" + glob + "' is no file or folder, and matches no built-in case; " + advice);
    }
    builtIn.forEach((name, yaml) -> add(new CaseSource.Text(name, yaml)));
  }

  private void add(CaseSource source) {
    CaseSource earlier = selected.putIfAbsent(source.name(), source);
    if (earlier != null && !isSame(earlier, source)) {
      throw new InputException(
          "two cases are named '%s': %s and %s; rename one, or give a folder that holds both"
              .formatted(source.name(), origin(earlier), origin(source)));
    }
  }

  private static boolean isSame(CaseSource one, CaseSource other) {
    if (one instanceof CaseSource.File first && other instanceof CaseSource.File second) {
      try {
        return Files.isSameFile(first.path(), second.path());
      } catch (IOException e) {
        throw InputFiles.failure("read", second.path(), e);
      }
    }
    return one.equals(other);
  }

  private static String origin(CaseSource source) {
    if (source instanceof CaseSource.File file) {
      return file.path().toString();
    }
    return source instanceof CaseSource.Text ? "the built-in one" : source.toString();
  }

  private static String withoutSuffix(String fileName) {
    return FileKind.CASE.matches(fileName)
        ? FileKind.CASE.nameOf(fileName)
        : fileName.replaceFirst("(?i)(?<=.)\\.ya?ml$", "");
  }

  /** Returns the test of whether a glob selects a built-in name. */
  public static Predicate<String> glob(String glob) {
    return compile(glob).asMatchPredicate();
  }

  private static Pattern compile(String glob) {
    String regex =
        glob.replaceAll("/+$", "")
            .replaceAll("\\*+", "*")
            .codePoints()
            .mapToObj(
                character ->
                    switch (character) {
                      case '*' -> ".*";
                      case '?' -> ".";
                      default -> Pattern.quote(Character.toString(character));
                    })
            .collect(Collectors.joining());
    return Pattern.compile(regex + "(/.*)?");
  }
}
