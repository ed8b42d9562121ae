package dev.gpudiff.isa;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A place in one statement. Every read skips blanks first, and keywords match in either case. */
final class Cursor {
  private static final int QUOTED_LENGTH = 24;

  private final Statement statement;
  private final Symbols symbols;
  private final String text;
  private int position;

  Cursor(Statement statement, Symbols symbols) {
    this.statement = statement;
    this.symbols = symbols;
    this.text = statement.text();
  }

  Symbols symbols() {
    return symbols;
  }

  int mark() {
    return position;
  }

  void reset(int mark) {
    position = mark;
  }

  /** Returns the next character, or a line feed at the end. */
  char peek() {
    while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    return position < text.length() ? text.charAt(position) : '\n';
  }

  boolean atEnd() {
    return peek() == '\n';
  }

  boolean accept(String punctuation) {
    peek();
    boolean found = text.startsWith(punctuation, position);
    position += found ? punctuation.length() : 0;
    return found;
  }

  void expect(String punctuation) {
    if (!accept(punctuation)) {
      throw expected("'" + punctuation + "'");
    }
  }

  void expectEnd() {
    if (!atEnd()) {
      throw expected("the end of the line");
    }
  }

  /** Reads a name as written; it is empty when none is next. */
  String name() {
    char first = peek();
    int start = position;
    if (!Character.isDigit(first)) {
      while (position < text.length() && isNamePart(text.charAt(position))) {
        position++;
      }
    }
    return text.substring(start, position);
  }

  /** Reads a name, in lower case. */
  String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean acceptKeyword(String keyword) {
    int start = position;
    boolean found = name().equalsIgnoreCase(keyword);
    position = found ? position : start;
    return found;
  }

  /** Reads a name and the opening parenthesis after it, if both are next. */
  boolean acceptCall(String function) {
    int start = position;
    boolean found = acceptKeyword(function) && accept("(");
    position = found ? position : start;
    return found;
  }

  /** Reads one of the names and returns its index, or -1 when none is next. */
  int acceptOneOf(List<String> names) {
    for (int index = 0; index < names.size(); index++) {
      if (!names.get(index).isEmpty() && acceptKeyword(names.get(index))) {
        return index;
      }
    }
    return -1;
  }

  int oneOf(List<String> names) {
    int index = acceptOneOf(names);
    if (index < 0) {
      throw expected(
          "one of " + String.join(", ", names.stream().filter(name -> !name.isEmpty()).toList()));
    }
    return index;
  }

  @Nullable Matcher match(Pattern pattern) {
    peek();
    Matcher matcher = pattern.matcher(text).region(position, text.length());
    if (!matcher.lookingAt()) {
      return null;
    }
    position = matcher.end();
    return matcher;
  }

  /** Returns whether the pattern occurs in the rest of the statement. */
  boolean sees(Pattern pattern) {
    return pattern.matcher(text).find(position);
  }

  /** Reads a constant expression that must lie in a range. */
  int integer(String what, long min, long max) {
    Expression.Value value = Expression.read(this);
    if (!value.known()) {
      return (int) Math.max(min, 0);
    }
    return within(what, value.absolute(this), min, max);
  }

  int within(String what, long value, long min, long max) {
    if (value < min || value > max) {
      throw error(what + " must be from " + min + " to " + max + ", not " + value);
    }
    return (int) value;
  }

  AssemblyException expected(String what) {
    if (atEnd()) {
      return error("expected " + what + " before the end of the line");
    }
    String rest = text.substring(position).strip();
    String quoted = rest.length() > QUOTED_LENGTH ? rest.substring(0, QUOTED_LENGTH) + "..." : rest;
    return error("expected " + what + " at '" + quoted + "'");
  }

  AssemblyException error(String message) {
    return new AssemblyException(statement.line(), message);
  }

  private static boolean isNamePart(char character) {
    return Character.isLetterOrDigit(character) || "_.$".indexOf(character) >= 0;
  }
}
