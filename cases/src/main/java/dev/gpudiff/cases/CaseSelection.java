package dev.gpudiff.cases;

import dev.gpudiff.cases.suite.BuiltInSuite;
import dev.gpudiff.isa.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the cases that a command line names. */
public final class CaseSelection {
  private final SortedMap<String, CaseSource> selected = new TreeMap<>();
  private final SortedMap<String, String> builtIn = new TreeMap<>();

  private CaseSelection() {}

  /**
   * Returns cases sorted by name; for no arguments, the whole built-in suite. An argument that is
   * not an existing file or folder is a glob over the built-in names, in which {@code *} crosses
   * {@code /} too, and a name's folder selects all below it.
   *
   * @throws InputException if an argument matches nothing, or two cases have one name
   */
  public static List<CaseSource> select(List<String> pathsOrNameGlobs) {
    CaseSelection selection = new CaseSelection();
    if (pathsOrNameGlobs.isEmpty()) {
      selection.addBuiltIn("*");
    }
    for (String argument : pathsOrNameGlobs) {
      existing(argument).ifPresentOrElse(selection::addPath, () -> selection.addBuiltIn(argument));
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
      add(new CaseSource.File(withoutSuffix(path.getFileName().toString()), path));
      return;
    }
    SortedMap<String, Path> files = InputFiles.below(path, name -> name.endsWith(CaseFiles.SUFFIX));
    if (files.isEmpty()) {
      throw new InputException(
          "no case below " + path + "; a case file is named NAME" + CaseFiles.SUFFIX);
    }
    files.forEach((name, file) -> add(new CaseSource.File(withoutSuffix(name), file)));
  }

  private void addBuiltIn(String glob) {
    if (builtIn.isEmpty()) {
      builtIn.putAll(BuiltInSuite.all());
    }
    Pattern pattern = compile(glob);
    List<String> names = builtIn.keySet().stream().filter(pattern.asMatchPredicate()).toList();
    if (names.isEmpty()) {
      String advice =
          Spelling.closest(glob, builtIn.keySet())
              .map(name -> "did you mean '" + name + "'?")
              .orElse("'gpudiff cases' lists those");
      throw new InputException(
          "'" + glob + "' is no file or folder, and matches no built-in case; " + advice);
    }
    builtIn.forEach(
        (name, yaml) -> {
          if (names.contains(name)) {
            add(new CaseSource.Text(name, yaml));
          }
        });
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
    return source instanceof CaseSource.File file ? file.path().toString() : "the built-in one";
  }

  private static String withoutSuffix(String fileName) {
    return fileName.replaceFirst("(?<=[^/])(\\.case)?\\.ya?ml$", "");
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
