package dev.gpudiff.harness.cli.project;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Model.ArgSpec;

/**
 * One value of one key.
 *
 * @param key an option's long name without its dashes, or {@link #CASES}
 * @param folder that of the file, from which a path starts
 */
record Setting(String key, String value, Path folder) {
  static final String CASES = "cases";
  static final String BASE = "base";
  static final String HEAD = "head";
  static final String GIT = "git:";

  /** These name things that are only read. Text for any other option may be a program's name. */
  private static final Set<String> HARMLESS_TEXT =
      Set.of(
          CASES,
          "device",
          "exclude",
          "require",
          "shard",
          "change",
          "baseline",
          "registry",
          "dismiss",
          "pasted");

  /** These can hang a GPU, or give a game's shaders away. */
  private static final Set<String> HARMFUL_FLAGS = Set.of("hazardous", "disclose", "public");

  private static final Pattern HARMLESS_SIDE =
      Pattern.compile("(?s)builtin(:.*)?|(spv|results):.*");
  private static final Pattern SIDE_IN_A_FILE = Pattern.compile("(?s)(jar:|spv:|results:)(.+)");
  private static final String EXEC = "exec:";

  boolean isSide() {
    return key.equals(BASE) || key.equals(HEAD);
  }

  Setting withValue(String other) {
    return new Setting(key, other, folder);
  }

  Path path() {
    return folder.resolve(value).normalize();
  }

  /** Returns whether it can run a program, write outside the project, or do other harm. */
  boolean needsConsent(ArgSpec option) {
    if (isSide()) {
      return !HARMLESS_SIDE.matcher(value).matches();
    }
    if (key.equals("out")) {
      return !staysInside();
    }
    Class<?> type = option.auxiliaryTypes()[0];
    return type == String.class || type == Path.class
        ? !HARMLESS_TEXT.contains(key)
        : HARMFUL_FLAGS.contains(key);
  }

  private boolean staysInside() {
    for (Path step = path(); step != null && !step.equals(folder); step = step.getParent()) {
      if (Files.isSymbolicLink(step) || step.toString().matches("(?is).*[/\\\\]\\.git")) {
        return false;
      }
    }
    return path().startsWith(folder);
  }

  /** Returns the option's value that means the same when it is typed in a working folder. */
  String typedIn(Path workingFolder, ArgSpec option) {
    Path way = workingFolder.relativize(folder);
    Matcher side = SIDE_IN_A_FILE.matcher(value);
    if (isSide() && side.matches()) {
      return way.toString().isEmpty() || new File(side.group(2)).isAbsolute()
          ? value
          : side.group(1) + way + File.separator + side.group(2);
    }
    if (isSide() && value.startsWith(EXEC) && !way.toString().isEmpty()) {
      return EXEC + "cd " + way + " && " + value.substring(EXEC.length());
    }
    boolean isPath =
        option.auxiliaryTypes()[0] == Path.class
            || key.equals("driver") && !value.startsWith("container:");
    return isPath ? pathFrom(workingFolder) : value;
  }

  /** Returns the value as a path from a working folder. An absolute one stays as it is. */
  String pathFrom(Path workingFolder) {
    if (Path.of(value).isAbsolute()) {
      return value;
    }
    String relative = workingFolder.relativize(path()).toString();
    return relative.isEmpty() || relative.startsWith("-") ? "./" + relative : relative;
  }

  @Override
  public String toString() {
    return key + ": " + value;
  }
}
