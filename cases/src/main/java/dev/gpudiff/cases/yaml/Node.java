package dev.gpudiff.cases.yaml;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.isa.Spelling;
import java.math.BigInteger;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A YAML value. Each way of reading it throws an {@link InputException} at its line. */
public final class Node {
  private static final Pattern INTEGER =
      Pattern.compile(
          "([+-]?)(?:0x([0-9a-f_]{1,80})|0b([01_]{1,80})|0o([0-7]{1,80})|([0-9][0-9_]{0,80}))");
  private static final int[] RADIX_OF_GROUP = {0, 0, 16, 2, 8, 10};
  private static final int LONGEST_QUOTE = 40;
  private static final int MOST_CHOICES = 40;

  /** Where a value stands; {@code label} is the key that leads to it. */
  record Place(String file, int line, String label) {}

  sealed interface Content {}

  /**
   * A {@code literal} scalar is a {@code |} block, whose lines are lines of the file. In a {@code
   * joined} one, YAML has made one line of several that were not quoted.
   */
  record Scalar(String text, boolean literal, boolean joined) implements Content {}

  record Sequence(List<Node> items) implements Content {}

  record Mapping(Map<String, Entry> entries) implements Content {}

  record Entry(Node key, Node value) {}

  private final Place place;
  private final Content content;

  Node(Place place, Content content) {
    this.place = place;
    this.content = content;
  }

  /** Returns the line where this value starts, counted from 1. */
  public int line() {
    return place.line();
  }

  /** Returns a fault at this value's line. */
  public InputException error(String message) {
    return new InputException(place.file(), place.line(), message);
  }

  /** Returns a fault at a line of this value's text, counted from 1. */
  public InputException errorInText(int line, String message) {
    boolean literal = content instanceof Scalar scalar && scalar.literal();
    return new InputException(place.file(), place.line() + (literal ? line : 0), message);
  }

  /** Returns the fault of being something other than what is wanted. */
  public InputException mustBe(String wanted) {
    return error(place.label() + " must be " + wanted + ", not " + describe());
  }

  /** Returns the fault of being none of the known names, with the nearest as a suggestion. */
  public InputException unknown(String what, Collection<String> known) {
    String advice =
        Spelling.closest(text(), known)
            .map(name -> "did you mean '" + name + "'?")
            .orElse(known.isEmpty() ? "there is none" : "choose from " + some(known));
    return error("unknown " + what + " " + describe() + "; " + advice);
  }

  public boolean isScalar() {
    return content instanceof Scalar;
  }

  /** Returns whether YAML has joined lines of this text, as it does for want of a bar. */
  public boolean isJoined() {
    return content instanceof Scalar scalar && scalar.joined();
  }

  /** Returns the fault of being lines of code that are not written as a block. */
  public InputException needsBar() {
    return error(place.label() + " " + YamlReader.NEEDS_BAR);
  }

  public boolean isMapping() {
    return content instanceof Mapping;
  }

  /** Returns whether this is the given word. */
  public boolean is(String word) {
    return content instanceof Scalar scalar && scalar.text().equals(word);
  }

  /** Reads a scalar as it was written. */
  public String text() {
    if (content instanceof Scalar scalar) {
      return scalar.text();
    }
    throw mustBe("text");
  }

  /** Reads {@code true} or {@code false}. */
  public boolean bool() {
    return switch (isScalar() ? text().toLowerCase(Locale.ROOT) : "") {
      case "true" -> true;
      case "false" -> false;
      default -> throw mustBe("true or false");
    };
  }

  /** Reads one of some words, and returns its index among them. */
  public int choice(List<String> words) {
    int index = isScalar() ? words.indexOf(text()) : -1;
    if (index < 0) {
      throw mustBe("one of " + String.join(", ", words));
    }
    return index;
  }

  /** Reads one of some values, spelled as it prints. */
  public <T> T oneOf(List<T> values) {
    return values.get(choice(values.stream().map(String::valueOf).toList()));
  }

  /** Reads text that matches a pattern; {@code wanted} says in words what does. */
  public String matching(String pattern, String wanted) {
    if (!isScalar() || !text().matches(pattern)) {
      throw mustBe(wanted);
    }
    return text();
  }

  /** Reads an integer within inclusive bounds. */
  public int integer(int least, int most) {
    return (int) integer(BigInteger.valueOf(least), BigInteger.valueOf(most));
  }

  /** Reads an integer within inclusive bounds, and returns its low 64 bits. */
  public long integer(BigInteger least, BigInteger most) {
    Matcher matcher = INTEGER.matcher(isScalar() ? text().toLowerCase(Locale.ROOT) : "");
    if (matcher.matches()) {
      for (int group = 2; group < RADIX_OF_GROUP.length; group++) {
        String digits = matcher.group(group) == null ? "" : matcher.group(group).replace("_", "");
        if (!digits.isEmpty()) {
          BigInteger value = new BigInteger(matcher.group(1) + digits, RADIX_OF_GROUP[group]);
          if (value.compareTo(least) >= 0 && value.compareTo(most) <= 0) {
            return value.longValue();
          }
        }
      }
    }
    throw mustBe("an integer from " + least + " to " + most);
  }

  /** Reads an integer that fits in so many bits with no sign. */
  public long unsigned(int bits) {
    return integer(BigInteger.ZERO, BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE));
  }

  /** Reads an integer that fits in so many bits as two's complement. */
  public long signed(int bits) {
    BigInteger half = BigInteger.ONE.shiftLeft(bits - 1);
    return integer(half.negate(), half.subtract(BigInteger.ONE));
  }

  /** Reads an integer that fits in so many bits, with a sign or without. */
  public long bits(int bits) {
    BigInteger whole = BigInteger.ONE.shiftLeft(bits);
    return integer(whole.shiftRight(1).negate(), whole.subtract(BigInteger.ONE));
  }

  /** Reads a list. */
  public List<Node> list() {
    if (content instanceof Sequence sequence) {
      return sequence.items();
    }
    throw mustBe("a list");
  }

  /** Reads a list, of which a lone value is the only item. */
  public List<Node> oneOrMore() {
    return content instanceof Sequence sequence ? sequence.items() : List.of(this);
  }

  /** Reads a mapping whose keys are names of the user's choosing. */
  public Fields names() {
    if (content instanceof Mapping mapping) {
      return new Fields(this, mapping.entries());
    }
    throw mustBe("a mapping of keys to values");
  }

  /** Reads a mapping that may hold only the known keys. */
  public Fields fields(Collection<String> known) {
    Fields fields = names();
    for (String key : fields.keys()) {
      if (!known.contains(key)) {
        throw fields.key(key).unknown("key", known);
      }
    }
    return fields;
  }

  /** Returns it and all values within it, in the order of the file. */
  public Stream<Node> all() {
    Stream<Node> own =
        content instanceof Mapping mapping
            ? mapping.entries().values().stream().map(Entry::value)
            : isScalar() ? Stream.empty() : list().stream();
    return Stream.concat(Stream.of(this), own.flatMap(Node::all));
  }

  /** Returns it with another value in the place of one of {@link #all}. */
  public Node replacing(Node old, Node other) {
    if (equals(old)) {
      return new Node(new Place(place.file(), other.line(), place.label()), other.content);
    }
    if (content instanceof Mapping mapping) {
      Map<String, Entry> entries = new LinkedHashMap<>(mapping.entries());
      entries.replaceAll(
          (name, entry) -> new Entry(entry.key(), entry.value().replacing(old, other)));
      return new Node(place, new Mapping(entries));
    }
    return isScalar()
        ? this
        : new Node(
            place, new Sequence(list().stream().map(item -> item.replacing(old, other)).toList()));
  }

  /** Returns it as one line of YAML. */
  public String flow(UnaryOperator<String> quote) {
    if (content instanceof Mapping mapping) {
      return mapping.entries().values().stream()
          .map(entry -> entry.key().flow(quote) + ": " + entry.value().flow(quote))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    if (isScalar()) {
      return text().matches("-?\\w[\\w.+-]*") ? text() : quote.apply(text());
    }
    return list().stream().map(item -> item.flow(quote)).toList().toString();
  }

  private static String some(Collection<String> names) {
    return names.stream().limit(MOST_CHOICES).collect(Collectors.joining(", "))
        + (names.size() > MOST_CHOICES ? ", ..." : "");
  }

  Place place() {
    return place;
  }

  /** Returns what it is, in a few words or a short quotation. */
  String describe() {
    if (!(content instanceof Scalar scalar)) {
      return isMapping() ? "a mapping" : "a list";
    }
    String start = scalar.text().substring(0, Math.min(scalar.text().length(), LONGEST_QUOTE + 1));
    String text = start.replaceAll("\\p{Cntrl}", " ");
    if (text.length() > LONGEST_QUOTE) {
      return "'" + text.substring(0, LONGEST_QUOTE) + "...'";
    }
    return text.isEmpty() ? "empty" : "'" + text + "'";
  }
}
