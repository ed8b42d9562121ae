package dev.gpudiff.harness.side.history;

import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.suite.BuiltInSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A program that is run with another revision's classes ahead of this one's. */
public final class SuiteWriter {
  private SuiteWriter() {}

  /** Writes that revision's built-in suite below the folder that the argument names. */
  public static void main(String[] arguments) throws IOException {
    for (Map.Entry<String, String> each : BuiltInSuite.all().entrySet()) {
      Path file = Path.of(arguments[0], each.getKey() + CaseFiles.SUFFIX);
      Files.createDirectories(file.resolveSibling(""));
      Files.writeString(file, each.getValue());
    }
  }
}
