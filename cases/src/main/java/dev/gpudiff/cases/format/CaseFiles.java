package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.yaml.YamlReader;
import java.nio.file.Path;

/** Turns case files into cases. A malformed one throws {@link InputException}. */
public final class CaseFiles {
  /** How the name of a case file that gpudiff writes ends. */
  public static final String SUFFIX = ".case.yaml";

  private CaseFiles() {}

  /** Reads a file. The paths in it are relative to its folder. */
  public static Case read(Path file, String name) {
    return CaseReader.read(
        name,
        YamlReader.read(file.toString(), InputFiles.text(file), "a case"),
        file.resolveSibling(""));
  }

  /** Parses a case's text. The paths in it are relative to the working folder. */
  public static Case parse(String name, String yaml) {
    return parse(name, yaml, Path.of(""));
  }

  /** Parses a case's text. The paths in it are relative to the given folder. */
  public static Case parse(String name, String yaml, Path folder) {
    return CaseReader.read(name, YamlReader.read(name + SUFFIX, yaml, "a case"), folder);
  }
}
