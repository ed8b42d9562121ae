package dev.gpudiff.cases.suite;

import dev.gpudiff.cases.CaseFiles;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.sweep.Sweeps;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;

/** The cases that run when none is named. */
public final class BuiltInSuite {
  private static final String FOLDER = "suite";

  private BuiltInSuite() {}

  /** Returns each case's YAML by its name. */
  public static SortedMap<String, String> all() {
    SortedMap<String, String> cases = written();
    cases.putAll(MemoryCases.all());
    cases.putAll(Sweeps.all());
    return cases;
  }

  /** Returns the cases that are files, from this module's jar or its folder of classes. */
  static SortedMap<String, String> written() {
    try {
      Path home =
          Path.of(BuiltInSuite.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(home)) {
        return read(home.resolve(FOLDER));
      }
      try (FileSystem jar = FileSystems.newFileSystem(home)) {
        return read(jar.getPath(FOLDER));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static SortedMap<String, String> read(Path folder) {
    SortedMap<String, String> cases = new TreeMap<>();
    InputFiles.below(folder, name -> name.endsWith(CaseFiles.SUFFIX))
        .forEach(
            (name, file) -> cases.put(name.replace(CaseFiles.SUFFIX, ""), InputFiles.text(file)));
    return cases;
  }
}
