package dev.gpudiff.harness.quirk;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.Packaged;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/**
 * The quirks of one folder.
 *
 * @param quirks sorted by name
 */
public record Registry(List<Quirk> quirks) {
  /** Ends the name of a quirk's file that gpudiff writes. */
  public static final String SUFFIX = ".quirk.yaml";

  private static final String RESOURCES = "quirks";
  private static final String SOURCES = "harness/src/main/resources/" + RESOURCES;

  private interface Reader {
    Quirk read(String name, String file, String text);
  }

  /** Read once, when it is first needed. A test checks its probes' code, so no run has to. */
  private static final class BuiltIn {
    static final Registry REGISTRY =
        Packaged.read(Registry.class, RESOURCES, folder -> read(folder, QuirkReader::readTrusted));
  }

  /** Returns the registry that came with this build. */
  public static Registry builtIn() {
    return BuiltIn.REGISTRY;
  }

  /**
   * Reads a folder's quirk files.
   *
   * @throws InputException if it is no folder, or a file is malformed
   */
  public static Registry read(Path folder) {
    return read(folder, QuirkReader::read);
  }

  private static Registry read(Path folder, Reader reader) {
    List<Quirk> quirks = new ArrayList<>();
    files(folder)
        .forEach(
            (name, file) -> quirks.add(reader.read(name, file.toString(), InputFiles.text(file))));
    return new Registry(List.copyOf(quirks));
  }

  /** Returns a folder's quirk files, by the quirks' names. */
  static SortedMap<String, Path> files(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new InputException(folder + ": no such folder of quirk files");
    }
    return FileKind.QUIRK.among(InputFiles.in(folder, FileKind.QUIRK::matches));
  }

  /** Returns the folder that the built-in registry is made from, if this build is in a checkout. */
  public static Optional<Path> sourceFolder() {
    return Stream.iterate(Packaged.home(Registry.class), Objects::nonNull, Path::getParent)
        .map(folder -> folder.resolve(SOURCES))
        .filter(Files::isDirectory)
        .findFirst();
  }

  /** Returns a quirk by its name. */
  public Optional<Quirk> find(String name) {
    return quirks.stream().filter(quirk -> quirk.name().equals(name)).findFirst();
  }
}
