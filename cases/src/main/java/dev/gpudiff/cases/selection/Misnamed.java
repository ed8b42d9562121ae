package dev.gpudiff.cases.selection;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.format.CaseFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the files in a folder that were meant as cases, but are not named as cases are. */
final class Misnamed {
  private static final Pattern SAYS_CASE =
      Pattern.compile("(?is).*(\\.case(?![a-z]).*|(?<![a-z])cases?\\.ya?ml(\\.txt)?)");
  private static final Pattern YAML = Pattern.compile("(?is).*\\.ya?ml(\\.txt)?");
  private static final Pattern PROGRAM = Pattern.compile("(code|words|object) *:");
  private static final int LONGEST_KEY = 16;

  private Misnamed() {}

  /** Returns whether a file's name alone does not rule it out. */
  static boolean mayBe(String name) {
    return (SAYS_CASE.matcher(name).matches() || YAML.matcher(name).matches())
        && !FileKind.isCompanion(name)
        && Arrays.stream(FileKind.values()).noneMatch(kind -> kind.matches(name));
  }

  /** Returns a line for each among a folder's files, which are given by their paths below it. */
  static List<String> notices(Map<String, Path> files) {
    return files.entrySet().stream()
        .filter(file -> looksLikeCase(file.getKey().replaceFirst("(?s).*/", ""), file.getValue()))
        .map(
            file ->
                "%s is left out; if it is a case, name it NAME%s"
                    .formatted(file.getValue(), CaseFiles.SUFFIX))
        .toList();
  }

  private static boolean looksLikeCase(String name, Path file) {
    return mayBe(name) && (SAYS_CASE.matcher(name).matches() || hasProgram(file));
  }

  private static boolean hasProgram(Path file) {
    List<String> keys = new ArrayList<>();
    try {
      InputFiles.lines(
          file,
          LONGEST_KEY,
          line -> {
            if (PROGRAM.matcher(line).lookingAt()) {
              keys.add(line);
            }
          });
    } catch (InputException unreadable) {
      return true; // Nothing shows that it has none.
    }
    return !keys.isEmpty();
  }
}
