package dev.gpudiff.isa;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads integer expressions, with the GNU assembler's precedence. */
final class Expression {
  /**
   * What an expression comes to.
   *
   * @param labels how many times the code's address is in it: 1 for a label, 0 for a distance
   * @param late whether it depends on a label or a later line, so that its size must not
   * @param known false until a pass has met every name in it
   * @param high whether {@code @rel32@hi} asks for the upper dword
   */
  record Value(long number, int labels, boolean late, boolean known, boolean high) {
    static final Value UNKNOWN = new Value(0, 0, true, false, false);

    static Value of(long number) {
      return new Value(number, 0, false, true, false);
    }

    static Value address(int offset) {
      return new Value(offset, 1, true, true, false);
    }

    Value deferred() {
      return new Value(number, labels, true, known, high);
    }

    long absolute(Cursor cursor) {
      if (labels != 0) {
        throw cursor.error("a label's address is not a constant; subtract another label from it");
      }
      return number;
    }
  }

  /** The binary operators, loosest first. */
  private static final List<List<String>> LEVELS =
      List.of(
          List.of("||"),
          List.of("&&"),
          List.of("==", "!=", "<=", ">=", "<", ">"),
          List.of("+", "-"),
          List.of("|", "&", "^"),
          List.of("*", "/", "%", "<<", ">>"));

  private static final Pattern OPERATOR = Pattern.compile("\\|\\||&&|[=!<>]=|<<|>>|[-+|&^*/%<>]");
  private static final Pattern NUMBERED_LABEL = Pattern.compile("(\\d+)([bf])\\b");
  private static final Pattern NUMBER = Pattern.compile("\\d[\\w.]*");
  private static final Pattern RELOCATION = Pattern.compile("(?i)@rel32@(lo|hi)");
  private static final int DEEPEST = 100;

  private final Cursor cursor;
  private int depth;

  private Expression(Cursor cursor) {
    this.cursor = cursor;
  }

  static Value read(Cursor cursor) {
    return new Expression(cursor).binary(0);
  }

  /** Reads an expression with no bare binary operator, as between the bars of {@code |x|}. */
  static Value readTerm(Cursor cursor) {
    return new Expression(cursor).unary();
  }

  private Value binary(int loosest) {
    Value left = unary();
    while (true) {
      int start = cursor.mark();
      Matcher operator = cursor.match(OPERATOR);
      int level = operator == null ? -1 : level(operator.group());
      if (operator == null || level < loosest) {
        cursor.reset(start);
        return left;
      }
      left = apply(operator.group(), left, binary(level + 1));
    }
  }

  private static int level(String operator) {
    int level = 0;
    while (!LEVELS.get(level).contains(operator)) {
      level++;
    }
    return level;
  }

  private Value unary() {
    if (++depth > DEEPEST) {
      throw cursor.error("this expression is nested too deeply");
    }
    Value value;
    if (cursor.accept("-")) {
      value = apply("-", Value.of(0), unary());
    } else if (cursor.accept("+")) {
      value = unary();
    } else if (cursor.accept("~")) {
      value = apply("^", Value.of(-1), unary());
    } else if (cursor.accept("!")) {
      value = apply("&", Value.of(1), apply("==", Value.of(0), unary()));
    } else if (cursor.accept("(")) {
      value = binary(0);
      cursor.expect(")");
    } else {
      value = Character.isDigit(cursor.peek()) ? number() : symbol();
    }
    depth--;
    return value;
  }

  private Value symbol() {
    String name = cursor.name();
    if (name.isEmpty()) {
      throw cursor.expected("a value");
    }
    Value value = cursor.symbols().value(name, cursor);
    Matcher relocation = cursor.match(RELOCATION);
    return relocation != null && relocation.group(1).equalsIgnoreCase("hi")
        ? new Value(value.number, value.labels, true, value.known, true)
        : value;
  }

  private Value number() {
    Matcher label = cursor.match(NUMBERED_LABEL);
    if (label != null) {
      Symbols symbols = cursor.symbols();
      return symbols.value(symbols.numbered(label.group(1), label.group(2).equals("f")), cursor);
    }
    Matcher number = cursor.match(NUMBER);
    if (number == null) {
      throw cursor.expected("a number");
    }
    String text = number.group().toLowerCase(Locale.ROOT);
    int radix = text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : 0;
    try {
      BigInteger value =
          radix != 0
              ? new BigInteger(text.substring(2), radix)
              : new BigInteger(text, text.startsWith("0") ? 8 : 10);
      if (value.bitLength() > Long.SIZE) {
        throw cursor.error(text + " does not fit in 64 bits");
      }
      return Value.of(value.longValue());
    } catch (NumberFormatException e) {
      throw cursor.error("'" + number.group() + "' is not an integer");
    }
  }

  private Value apply(String operator, Value left, Value right) {
    if (!left.known || !right.known) {
      return Value.UNKNOWN;
    }
    boolean late = left.late || right.late;
    boolean high = left.high || right.high;
    return switch (operator) {
      case "+" ->
          new Value(left.number + right.number, left.labels + right.labels, late, true, high);
      case "-" ->
          new Value(left.number - right.number, left.labels - right.labels, late, true, high);
      default ->
          new Value(
              compute(operator, left.absolute(cursor), right.absolute(cursor)),
              0,
              late,
              true,
              high);
    };
  }

  private long compute(String operator, long left, long right) {
    if (right == 0 && (operator.equals("/") || operator.equals("%"))) {
      throw cursor.error("this expression divides by zero");
    }
    return switch (operator) {
      case "*" -> left * right;
      case "/" -> left / right;
      case "%" -> left % right;
      case "<<" -> left << right;
      case ">>" -> left >>> right;
      case "|" -> left | right;
      case "&" -> left & right;
      case "^" -> left ^ right;
      case "||" -> left != 0 || right != 0 ? 1 : 0;
      case "&&" -> left != 0 && right != 0 ? 1 : 0;
      case "==" -> left == right ? -1 : 0;
      case "!=" -> left != right ? -1 : 0;
      case "<" -> left < right ? -1 : 0;
      case "<=" -> left <= right ? -1 : 0;
      case ">" -> left > right ? -1 : 0;
      default -> left >= right ? -1 : 0;
    };
  }
}
