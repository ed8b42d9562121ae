package dev.gpudiff.harness.host;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The programs that read command lines, and their ways. */
public enum Shell {
  SH {
    @Override
    public List<String> running(String command) {
      return List.of("/bin/sh", "-c", command);
    }

    @Override
    public String program(Path file) {
      return "'" + file.toString().replace("'", "'\\''") + "'";
    }

    @Override
    public String[] asMeant(String... arguments) {
      return arguments;
    }
  },

  CMD {
    /** In the program's path, cmd.exe would take a forward slash for the start of an option. */
    @Override
    public List<String> running(String command) {
      String line =
          FIRST_WORD
              .matcher(command)
              .replaceFirst(word -> Matcher.quoteReplacement(word.group().replace('/', '\\')));
      return List.of("cmd.exe", "/d", "/s", "/c", '"' + line + '"');
    }

    @Override
    public String program(Path file) {
      return "\"" + file + "\"";
    }

    /** Single quotes, as the manual puts them around globs, mean nothing to cmd.exe. */
    @Override
    public String[] asMeant(String... arguments) {
      return Arrays.stream(arguments)
          .map(argument -> argument.replaceFirst("^(--[\\w-]+=)?'([^']*)'$", "$1$2"))
          .toArray(String[]::new);
    }
  };

  /** That of the system that gpudiff runs on. */
  public static final Shell OWN = File.separatorChar == '\\' ? CMD : SH;

  /** A side from gpudiff.yaml first goes up to that file's folder. */
  private static final Pattern FIRST_WORD =
      Pattern.compile("^\\s*(?:cd [.\\\\]+ && )?(\"[^\"]*\"|[^\\s\"&|<>]+)");

  /** Returns the words that have it run a command line. */
  public abstract List<String> running(String command);

  /** Returns the command line that runs one file, with no argument. */
  public abstract String program(Path file);

  /** Returns gpudiff's own arguments without the quotes that it leaves on them. */
  public abstract String[] asMeant(String... arguments);
}
