package dev.gpudiff.cases;

import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files that are known by how their names end. Letter case never counts, {@code .yml} is {@code
 * .yaml}, and a text file may have the further extension that an editor on Windows adds unseen.
 */
public enum FileKind {
  CASE("\\.case(\\.ya?ml)+(\\.txt)?"),
  INPUTS("\\.inputs(\\.ya?ml)+(\\.txt)?"),
  QUIRK("\\.quirk(\\.ya?ml)+(\\.txt)?"),
  DUMP("\\.req(\\.txt)?"),
  MODULE("\\.spv");

  private final Pattern path;

  FileKind(String ending) {
    path = Pattern.compile("(?is)(.*)" + ending);
  }

  /** Returns whether a file is of this kind, by its name or its {@code /}-separated path. */
  public boolean matches(String file) {
    return path.matcher(file).matches() && !isCompanion(file);
  }

  /** Returns a file's name or path without this kind's ending, if it has that. */
  public String nameOf(String file) {
    Matcher matcher = path.matcher(file);
    return matcher.matches() && !matcher.group(1).isEmpty() ? matcher.group(1) : file;
  }

  /**
   * Returns the files of this kind among some, by their names.
   *
   * @param files by their {@code /}-separated paths
   * @throws InputException if two have one name
   */
  public SortedMap<String, Path> among(Map<String, Path> files) {
    SortedMap<String, Path> byName = new TreeMap<>();
    files.forEach(
        (file, place) -> {
          Path earlier = matches(file) ? byName.put(nameOf(file), place) : null;
          if (earlier != null) {
            throw new InputException(
                "two files are named '%s': %s and %s; rename or remove one"
                    .formatted(nameOf(file), earlier, place));
          }
        });
    return byName;
  }

  /** Returns whether a file is macOS's attributes of another, or Emacs's lock on it. */
  public static boolean isCompanion(String file) {
    int name = file.lastIndexOf('/') + 1;
    return file.startsWith("._", name) || file.startsWith(".#", name);
  }
}
