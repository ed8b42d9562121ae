package dev.gpudiff.results.report;

import dev.gpudiff.results.Comment;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes GitHub's Markdown so that text stays text: no markup, link, mention or table cell. */
final class Markdown {
  private static final int LONGEST_LINE = 500;
  private static final int ROOM_FOR_ENDING = 60;

  private static final Pattern PROSE = Pattern.compile("[A-Za-z0-9(][\\w .,:;()/+'=%-]*");
  private static final Pattern LINK_OR_EMPHASIS =
      Pattern.compile("(?i)://|www\\.|(?<![a-z0-9])_|_(?![a-z0-9])|:[\\w+-]+:");
  private static final Pattern FIT_FOR_BACKTICKS = Pattern.compile("[\\w .,:;()/+'=%-]+");
  private static final Pattern PUNCTUATION = Pattern.compile("[\\p{Punct}&&[^,;()/+'=%-]]");

  private Markdown() {}

  /** Returns one line of prose; as code, if it has anything that GitHub might act on. */
  static String text(String text) {
    String line = PlainText.line(text, LONGEST_LINE);
    return PROSE.matcher(line).matches() && !LINK_OR_EMPHASIS.matcher(line).find()
        ? line
        : code(line);
  }

  /** Returns one line as code, fit also for a table's cell. */
  static String code(String text) {
    String line = PlainText.line(text, LONGEST_LINE);
    if (FIT_FOR_BACKTICKS.matcher(line).matches()) {
      return "`" + line + "`";
    }
    return "<code>"
        + PUNCTUATION.matcher(line).replaceAll(mark -> "&#" + (int) mark.group().charAt(0) + ";")
        + "</code>";
  }

  /** Names a comment's author, with no mention, and links to it. */
  static String source(Comment comment) {
    return (comment.author().isEmpty() ? "" : code(comment.author()) + ", ")
        + (comment.hasWebLink() ? comment.link() : code(comment.link()));
  }

  /** Returns lines as a block. No fence can be closed from inside, and no result can be forged. */
  static String block(List<String> lines) {
    return block(lines, LONGEST_LINE);
  }

  static String block(List<String> lines, int longestLine) {
    return lines.stream()
        .map(line -> PlainText.line(line, longestLine))
        .map(line -> line.replace("&", "&amp;").replace("<", "&lt;").replace("{", "&#123;"))
        .collect(Collectors.joining("\n", "<pre>\n", "\n</pre>\n"));
  }

  /** Returns a heading and as many items as fit in so many bytes; nothing, when there are none. */
  static <T> String fit(String heading, List<T> items, Function<T, String> write, int bytes) {
    if (items.isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder(heading);
    int left = bytes - size(heading) - ROOM_FOR_ENDING;
    for (int i = 0; i < items.size(); i++) {
      String item = write.apply(items.get(i));
      left -= size(item);
      if (left < 0) {
        text.append("\n\n(").append(items.size() - i).append(" more in the result files.)");
        break;
      }
      text.append(item);
    }
    return text.toString().stripTrailing() + "\n\n";
  }

  /** Returns the bytes that text takes, even once an editor has made its line ends CRLF. */
  static int size(String text) {
    return text.getBytes(StandardCharsets.UTF_8).length
        + (int) text.chars().filter(character -> character == '\n').count();
  }
}
