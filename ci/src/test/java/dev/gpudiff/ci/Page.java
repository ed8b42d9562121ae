package dev.gpudiff.ci;

import dev.gpudiff.cases.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A page of the manual, as far as tests read it. */
record Page(Path file, String text) {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```(\\w*)\n(.*?)^ *```$");
  private static final Pattern NAMED_FILE = Pattern.compile("# (\\S+\\.yaml)\n");

  /**
   * A command that a page tells its reader to type.
   *
   * @param shown the output that it shows, in which {@code ...} stands for anything
   */
  record Step(String command, List<String> shown) {
    /** A run fails if, and only if, the page shows that a case did. */
    int exitCode() {
      return shown.stream().anyMatch(line -> line.matches("\\S+ passed, (?!0 ).* failed.*"))
          ? 1
          : 0;
    }

    /** Matches the whole output, with any widths of columns. */
    Pattern output() {
      return Pattern.compile(shown.stream().map(Step::line).collect(Collectors.joining()));
    }

    private static String line(String shown) {
      return shown.equals("...")
          ? "(?s:.*\n)??"
          : Stream.of(shown.split("\\.\\.\\.", -1))
              .map(piece -> Pattern.quote(piece).replaceAll(" +", "\\\\E +\\\\Q"))
              .collect(Collectors.joining(".*", "", "\n"));
    }
  }

  static Page read(Path file) {
    return new Page(file, InputFiles.text(file));
  }

  /** Returns the commands of its {@code sh} and {@code console} blocks. */
  List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    for (MatchResult block : BLOCK.matcher(text).results().toList()) {
      for (String line : block.group(2).replaceAll("\\\\\n *", "").lines().toList()) {
        if (block.group(1).equals("sh")) {
          steps.add(new Step(line.replaceFirst(" +#.*", ""), List.of("...")));
        } else if (block.group(1).equals("console") && line.startsWith("$ ")) {
          steps.add(new Step(line.substring(2), new ArrayList<>()));
        } else if (block.group(1).equals("console")) {
          steps.get(steps.size() - 1).shown().add(line);
        }
      }
    }
    return steps;
  }

  /** Saves each block whose first line names a file. */
  void saveFiles(Path folder) throws IOException {
    for (MatchResult block : BLOCK.matcher(text).results().toList()) {
      Matcher name = NAMED_FILE.matcher(block.group(2));
      if (name.lookingAt()) {
        Files.writeString(folder.resolve(name.group(1)), block.group(2));
      }
    }
  }

  List<String> links() {
    return inProse("\\]\\(([^)]+)\\)").toList();
  }

  /** Returns its headings as GitHub names them. */
  List<String> anchors() {
    return inProse("(?m)^#+ (.*)")
        .map(
            heading ->
                heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private Stream<String> inProse(String pattern) {
    return Pattern.compile(pattern)
        .matcher(BLOCK.matcher(text).replaceAll(""))
        .results()
        .map(match -> match.group(1));
  }
}
