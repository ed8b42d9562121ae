package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;

/** Finds the files of an import, and gives each a folder of its own in the output. */
public final class Sources {
  private Sources() {}

  /**
   * Returns each file with its folder, which mirrors its path and ends with {@code /}.
   *
   * @param extensions those of the files that are taken from a folder
   */
  public static Map<Path, String> find(
      List<Path> paths, List<String> extensions, OutputFolder output) {
    Map<Path, String> found = new LinkedHashMap<>();
    Map<String, String> parents = new LinkedHashMap<>();
    for (Path path : paths) {
      for (Map.Entry<String, Path> file : below(path, extensions).entrySet()) {
        found.computeIfAbsent(
            file.getValue().normalize(), unused -> folderOf(file.getKey(), parents, output));
      }
    }
    return found;
  }

  /** Returns a file, or those in a folder, by their paths below it. */
  static Map<String, Path> below(Path path, List<String> extensions) {
    if (!Files.exists(path)) {
      throw new InputException("cannot read " + path + ": no such file or folder");
    }
    if (!Files.isDirectory(path)) {
      return Map.of(path.getFileName().toString(), path);
    }
    SortedMap<String, Path> files =
        InputFiles.below(
            path,
            name ->
                !FileKind.isCompanion(name)
                    && extensions.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith));
    if (files.isEmpty()) {
      throw new InputException(
          "no file below " + path + " ends with " + String.join(" or ", extensions));
    }
    return files;
  }

  private static String folderOf(
      String relative, Map<String, String> parents, OutputFolder output) {
    String[] names = relative.split("/");
    String folder = "";
    for (int i = 0; i < names.length - 1; i++) {
      String parent = folder;
      String name = names[i];
      folder =
          parents.computeIfAbsent(parent + name, unused -> output.freshName(parent, name) + "/");
    }
    return output.freshName(
            folder, names[names.length - 1].replaceFirst("\\.(so(\\.\\d+)*|[^.]*)$", ""))
        + "/";
  }
}
