package dev.gpudiff.cases;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** The folders that come with a module, to be read as the user's folders are. */
public final class Packaged {
  private Packaged() {}

  /** Reads a folder of a class's module. Its path is of no use once the reader has returned. */
  public static <T> T read(Class<?> member, String folder, Function<Path, T> reader) {
    Path home = home(member);
    if (Files.isDirectory(home)) {
      return reader.apply(home.resolve(folder));
    }
    try (FileSystem jar = FileSystems.newFileSystem(home)) {
      return reader.apply(jar.getPath(folder));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the jar that holds a class, or its folder of classes. */
  public static Path home(Class<?> member) {
    try {
      return Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
