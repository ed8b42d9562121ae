package dev.gpudiff.results.report;

import java.util.regex.Pattern;

/** Keeps users' and drivers' text from steering a terminal or breaking an XML file. */
public final class PlainText {
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{fffe}\\x{ffff}&&[^\\n\\t]]");

  private PlainText() {}

  /** Returns text with each control character, but for line feeds and tabs, as a question mark. */
  public static String of(String text) {
    return UNPRINTABLE.matcher(text.replace("\r\n", "\n")).replaceAll("?");
  }
}
