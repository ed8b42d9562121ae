package dev.gpudiff.cases;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Cuts a message off where it may start to quote a program. */
final class Redaction {
  private static final String WITHHELD = "[the rest is withheld: the case is private]";
  private static final int LONGEST = 200;
  private static final Pattern MNEMONIC =
      Pattern.compile(
          "(?i)\\b(?:[sv]|ds|t?buffer|flat|global|scratch|image)_\\w+|(?-i:\\bOp[A-Z]\\w+)");
  private static final Pattern QUOTATION =
      Pattern.compile(
          String.join(
              "|",
              "\\R",
              "(?i:\\b[sv](?:\\d+\\b|\\[))", // A register.
              "%\\w| = ", // SPIR-V, or an IR.
              "(?:0x)?\\p{XDigit}{8}", // A word, in either base.
              "(?:\\b(?:0x)?\\p{XDigit}+\\b[ ,]+){3}", // Bytes.
              "NVNQQ|[A-Za-z0-9+/]{40}")); // Base64.

  private Redaction() {}

  /** Returns the first line at most, up to its second mnemonic or its first operand or word. */
  static String of(String message) {
    String text = message.strip();
    if (text.endsWith(WITHHELD)) {
      text = text.substring(0, text.length() - WITHHELD.length()).strip();
    }
    int end = Math.min(text.length(), LONGEST);
    // What straddles the limit must be seen whole.
    String start = text.substring(0, Math.min(text.length(), 2 * LONGEST));
    end = Math.min(end, startOf(QUOTATION, start, 0));
    end = Math.min(end, startOf(MNEMONIC, start, 1));
    return end == message.strip().length()
        ? text
        : (text.substring(0, end).replaceFirst("[\\s(\\[]+$", "") + " " + WITHHELD).strip();
  }

  private static int startOf(Pattern pattern, String text, int skipped) {
    return pattern
        .matcher(text)
        .results()
        .skip(skipped)
        .findFirst()
        .map(MatchResult::start)
        .orElse(text.length());
  }
}
