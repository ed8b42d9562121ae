package dev.gpudiff.harness.plain;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the side files of modules and sources. It lists each folder once. */
public final class SideFiles {
  /** A folder's file names, and those of its side files by their names in lower case. */
  private record Listing(Set<String> files, Map<String, List<String>> sideFiles) {}

  private final Map<Path, Listing> folders = new ConcurrentHashMap<>();

  /**
   * Returns the side file of {@code NAME.spv}, if it has one: {@code NAME.inputs.yaml}, or {@code
   * NAME.spv.inputs.yaml}.
   *
   * @throws InputException if it has two
   */
  public Optional<Path> beside(Path module) {
    Listing listing = folders.computeIfAbsent(module.resolveSibling(""), SideFiles::list);
    String whole = module.getFileName().toString();
    String stem = whole.replaceFirst("(?<=.)\\.[^.]*$", "");
    String extension = whole.substring(stem.length());
    List<Path> found =
        Stream.of(stem, whole)
            .distinct()
            .flatMap(name -> listing.sideFiles().getOrDefault(lowerCase(name), List.of()).stream())
            .filter(
                file -> {
                  // Letter case tells only between modules that differ in nothing else.
                  String name = FileKind.INPUTS.nameOf(file);
                  return Stream.of(name, name + extension)
                      .filter(owner -> owner.equalsIgnoreCase(whole) && !owner.equals(whole))
                      .noneMatch(listing.files()::contains);
                })
            .sorted()
            .map(module::resolveSibling)
            .toList();
    if (found.size() > 1) {
      throw new InputException(
          "%s has two side files, %s and %s; remove one"
              .formatted(module, found.get(0), found.get(1)));
    }
    return found.stream().findFirst();
  }

  private static Listing list(Path folder) {
    Set<String> files = InputFiles.in(folder).keySet();
    return new Listing(
        files,
        files.stream()
            .filter(FileKind.INPUTS::matches)
            .collect(Collectors.groupingBy(file -> lowerCase(FileKind.INPUTS.nameOf(file)))));
  }

  private static String lowerCase(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
