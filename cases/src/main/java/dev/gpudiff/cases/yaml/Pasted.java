package dev.gpudiff.cases.yaml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes what copying from a web page or a comment does to YAML. Lines keep their numbers. */
final class Pasted {
  private static final char NO_BREAK_SPACE = 0xa0;
  private static final Pattern FENCED =
      Pattern.compile("(\\s*+)```\\w*+\\h*+(.*\\n)```\\s*", Pattern.DOTALL);

  /** Indentation from the margin, and the gap after a line's dash or key. */
  private static final Pattern GAPS =
      Pattern.compile("(?m)^(?:\\xa0[ \\xa0]*+| *+)(?:-[ \\xa0]++)?(?:[\\w.-]++:[ \\xa0]++)?");

  private Pasted() {}

  /** Returns the text without a Markdown fence around it, and with plain spaces in its layout. */
  static String clean(String text) {
    Matcher fenced = FENCED.matcher(text);
    String bare = fenced.matches() ? fenced.group(1) + fenced.group(2) : text;
    return bare.indexOf(NO_BREAK_SPACE) < 0
        ? bare
        : GAPS.matcher(bare).replaceAll(gaps -> gaps.group().replace(NO_BREAK_SPACE, ' '));
  }
}
