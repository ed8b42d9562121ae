package dev.gpudiff.results.report;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keeps users' and drivers' text from steering a terminal or breaking an XML file. */
public final class PlainText {
  private static final Pattern UNPRINTABLE =
      Pattern.compile(
          "[\\p{Cc}\\p{Cs}\\x{fffe}\\x{ffff}\\x{2028}-\\x{202e}\\x{2066}-\\x{2069}&&[^\\n\\t]]");

  private PlainText() {}

  /** Returns text with each control character, but for line feeds and tabs, as a question mark. */
  public static String of(String text) {
    return UNPRINTABLE.matcher(text.replace("\r\n", "\n")).replaceAll("?");
  }

  /** Does the same, and makes one line of it, of at most so many characters. */
  public static String line(String text, int most) {
    String cut = text.length() <= most ? text : text.substring(0, most - 3) + "...";
    return of(cut).replace('\n', ' ').replace('\t', ' ');
  }

  /** Does the same as {@link #of}, and marks each further line as a part of the first. */
  public static String continued(String text) {
    return of(text).replace("\n", System.lineSeparator() + "  | ");
  }

  /** Returns words as a command that a POSIX shell splits into the same words. */
  public static String command(List<String> words) {
    return words.stream()
        .map(word -> word.matches("[\\w./:=,+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
        .collect(Collectors.joining(" "));
  }
}
