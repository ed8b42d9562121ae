package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the side files of modules and sources. It lists each folder once. */
public final class SideFiles {
  private static final String FOR_A_FOLDER = "all";

  /** Each folder's side files, by their names in lower case. */
  private final Map<Path, Map<String, List<Path>>> folders = new ConcurrentHashMap<>();

  /**
   * Returns the side file of {@code NAME.spv}, if it has one: {@code NAME.inputs.yaml}, or {@code
   * NAME.spv.inputs.yaml}.
   *
   * @throws InputException if it has two
   */
  public Optional<Path> beside(Path module) {
    Map<String, List<Path>> byName =
        folders.computeIfAbsent(module.resolveSibling(""), SideFiles::list);
    String whole = module.getFileName().toString();
    String stem = whole.replaceFirst("(?<=.)\\.[^.]*$", "");
    List<Path> found =
        Stream.of(stem, whole)
            .distinct()
            .flatMap(name -> byName.getOrDefault(lowerCase(name), List.of()).stream())
            .filter(file -> !isAnother(nameOf(file) + whole.substring(stem.length()), module))
            .toList();
    if (found.size() > 1) {
      throw new InputException(
          "%s has two side files, %s and %s; remove one"
              .formatted(module, found.get(0), found.get(1)));
    }
    return found.stream().findFirst();
  }

  /**
   * Returns a module's own side file, or else the nearest {@code all.inputs.yaml} up to a folder.
   * Beside a module named {@code all}, that file is only that module's.
   */
  Optional<Path> covering(Path module, Path top) {
    Optional<Path> found = beside(module);
    Path place = module;
    for (int up = module.getNameCount() - (top.toString().isEmpty() ? 0 : top.getNameCount());
        up > 0 && found.isEmpty();
        up--) {
      Path all = place.resolveSibling(FOR_A_FOLDER + SpirvFile.SUFFIX);
      found = Files.exists(all) ? found : beside(all);
      place = place.resolveSibling("");
    }
    return found;
  }

  /** Letter case tells only between modules whose names differ in nothing else. */
  private static boolean isAnother(String name, Path module) {
    Path sibling = module.resolveSibling(name);
    try {
      return Files.exists(sibling) && !Files.isSameFile(sibling, module);
    } catch (IOException e) {
      throw InputFiles.failure("read", sibling, e);
    }
  }

  private static Map<String, List<Path>> list(Path folder) {
    return InputFiles.in(folder, FileKind.INPUTS::matches).values().stream()
        .collect(Collectors.groupingBy(file -> lowerCase(nameOf(file))));
  }

  private static String nameOf(Path sideFile) {
    return FileKind.INPUTS.nameOf(sideFile.getFileName().toString());
  }

  private static String lowerCase(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
