package dev.gpudiff.harness.quirk;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The quirks of one folder.
 *
 * @param quirks sorted by name
 */
public record Registry(List<Quirk> quirks) {
  /** Ends the name of a quirk's file. */
  public static final String SUFFIX = ".quirk.yaml";

  private static final String RESOURCES = "quirks";
  private static final String PREFIX = RESOURCES + "/";
  private static final String SOURCES = "harness/src/main/resources/" + RESOURCES;

  /** Reads the registry that came with this build. */
  public static Registry builtIn() {
    URL folder = Objects.requireNonNull(Registry.class.getResource("/" + RESOURCES));
    try {
      if (folder.openConnection() instanceof JarURLConnection jar) {
        Stream<String> files =
            jar.getJarFile().stream()
                .filter(entry -> entry.getName().startsWith(PREFIX))
                .map(entry -> entry.getName().substring(PREFIX.length()));
        return of(files, PREFIX::concat, Registry::resource);
      }
      return read(pathOf(folder));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Reads a folder's quirk files.
   *
   * @throws RegistryException if it is no folder, or a file is malformed
   */
  public static Registry read(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new RegistryException(folder + ": no such folder of quirk files");
    }
    try (Stream<Path> files = Files.list(folder)) {
      return of(
          files.map(file -> String.valueOf(file.getFileName())),
          name -> folder.resolve(name).toString(),
          name -> text(folder.resolve(name)));
    } catch (IOException e) {
      throw new RegistryException(folder + ": cannot be listed: " + e);
    }
  }

  /** Returns the folder that the built-in registry is made from, if this build is in a checkout. */
  public static Optional<Path> sourceFolder() {
    Path home = pathOf(Registry.class.getProtectionDomain().getCodeSource().getLocation());
    return Stream.iterate(home, Objects::nonNull, Path::getParent)
        .map(folder -> folder.resolve(SOURCES))
        .filter(Files::isDirectory)
        .findFirst();
  }

  /** Returns a quirk by its name. */
  public Optional<Quirk> find(String name) {
    return quirks.stream().filter(quirk -> quirk.name().equals(name)).findFirst();
  }

  static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new RegistryException(file + ": cannot be read as UTF-8 text: " + e);
    }
  }

  private static Registry of(
      Stream<String> files, UnaryOperator<String> label, UnaryOperator<String> text) {
    return new Registry(
        files
            .filter(file -> file.endsWith(SUFFIX))
            .map(
                file ->
                    QuirkReader.read(
                        file.substring(0, file.length() - SUFFIX.length()),
                        label.apply(file),
                        text.apply(file)))
            .sorted(Comparator.comparing(Quirk::name))
            .toList());
  }

  private static Path pathOf(URL location) {
    try {
      return Path.of(location.toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String resource(String file) {
    try (InputStream in = Registry.class.getResourceAsStream("/" + PREFIX + file)) {
      return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
