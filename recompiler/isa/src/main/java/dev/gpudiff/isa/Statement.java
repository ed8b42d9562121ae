package dev.gpudiff.isa;

import java.util.ArrayList;
import java.util.List;

/**
 * A line of source.
 *
 * @param text the line without its comments
 * @param whole the line with them
 */
record Statement(int line, String text, String whole) {
  private static final char BYTE_ORDER_MARK = 0xfeff;
  private static final char NO_BREAK_SPACE = 0xa0;
  private static final int LONGEST_LINE = 1 << 16;

  /** Returns the lines that hold anything. */
  static List<Statement> split(String source) {
    List<Statement> statements = new ArrayList<>();
    int number = 0;
    int openComment = 0;
    String plain = source.replace(BYTE_ORDER_MARK, ' ').replace(NO_BREAK_SPACE, ' ');
    for (String line : Listing.rewrite(plain.lines().toList())) {
      number++;
      if (line.length() > LONGEST_LINE) {
        throw new AssemblyException(
            number, "this line has more than " + LONGEST_LINE + " characters");
      }
      StringBuilder code = new StringBuilder();
      boolean quoted = false;
      for (int at = 0; at < line.length(); at++) {
        char character = line.charAt(at);
        if (openComment > 0) {
          if (line.startsWith("*/", at)) {
            openComment = 0;
            at++;
          }
        } else if (!quoted && line.startsWith("/*", at)) {
          openComment = number;
          code.append(' ');
          at++;
        } else if (!quoted && startsComment(line, at, code)) {
          break;
        } else {
          quoted ^= character == '"';
          code.append(character);
        }
      }
      String text = code.toString().strip();
      if (!text.isEmpty()) {
        statements.add(new Statement(number, text, line));
      }
    }
    if (openComment > 0) {
      throw new AssemblyException(openComment, "this comment has no closing */");
    }
    return statements;
  }

  private static boolean startsComment(String line, int at, StringBuilder before) {
    return line.charAt(at) == ';'
        || line.startsWith("//", at)
        || (line.charAt(at) == '#' && before.chars().allMatch(Character::isWhitespace));
  }
}
