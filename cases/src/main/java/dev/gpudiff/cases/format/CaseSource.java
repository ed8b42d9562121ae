package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import java.nio.file.Path;

/** A case that has been found but not read, so that a large selection takes little memory. */
public interface CaseSource {
  String name();

  /** Reads the case, anew on each call. A malformed one throws {@link InputException}. */
  Case load();

  /** Returns the case's YAML. */
  String text();

  /** A case file. */
  record File(String name, Path path) implements CaseSource {
    @Override
    public Case load() {
      return CaseFiles.read(path, name);
    }

    @Override
    public String text() {
      return InputFiles.text(path);
    }
  }

  /** A case that is built in or generated. */
  record Text(String name, String text) implements CaseSource {
    @Override
    public Case load() {
      return CaseFiles.parse(name, text);
    }

    @Override
    public String toString() {
      return name;
    }
  }
}
