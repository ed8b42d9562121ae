package dev.gpudiff.cases;

import dev.gpudiff.cases.importer.Clang;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;

/** A fresh folder below the build's own, and the outside material that tests use. */
public record Workspace(Path folder) {
  public static Workspace create() {
    try {
      return new Workspace(
          Files.createTempDirectory(Files.createDirectories(Path.of("target", "workspaces")), ""));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a path in the packages that {@code ci/setup} unpacks. */
  public static Path packaged(String path) {
    Path found = packages().resolve(path);
    Assertions.assertThat(found).as("run ci/setup").exists();
    return found;
  }

  public static Clang clang(int waveSize, String optimization) {
    return new Clang(Clang.find(), waveSize, optimization, packages().getParent());
  }

  public Path resolve(String name) {
    return folder.resolve(name);
  }

  public Path write(String name, String text) {
    return write(name, text.getBytes(StandardCharsets.UTF_8));
  }

  public Path write(String name, byte[] bytes) {
    try {
      Files.createDirectories(resolve(name).getParent());
      return Files.write(resolve(name), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path packages() {
    return Path.of(System.getProperty("gpudiff.packages"));
  }
}
