package dev.gpudiff.isa;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Something written after the operands that sets a field, such as {@code glc} or {@code offset:4}.
 *
 * @param names the words that can start it
 * @param initial the field's value when it is not written
 * @param printer gives its text, or nothing when it is left out
 */
record Modifier(
    List<String> names, Field field, int initial, IntFunction<String> printer, Reader reader) {
  /** The initial value of a modifier that must be written. */
  static final int REQUIRED = -1;

  /** Reads what follows a modifier's name. */
  interface Reader {
    /** Returns the field's new value. */
    int read(String name, Cursor cursor, int old);
  }

  /** Reads what follows a modifier's colon. */
  interface ValueReader {
    int read(Cursor cursor);
  }

  static Modifier flag(String name, Field field) {
    return new Modifier(
        List.of(name, "no" + name),
        field,
        0,
        value -> value == 0 ? "" : name,
        (written, cursor, old) -> written.equals(name) ? 1 : 0);
  }

  /** Returns a modifier of the form {@code name:value} that is always printed. */
  static Modifier valued(
      String name, Field field, int initial, IntFunction<String> printer, ValueReader reader) {
    return new Modifier(
        List.of(name),
        field,
        initial,
        value -> name + ":" + printer.apply(value),
        (written, cursor, old) -> {
          cursor.expect(":");
          return reader.read(cursor);
        });
  }

  static Modifier named(String name, Field field, int initial, List<String> values) {
    return valued(name, field, initial, values::get, cursor -> cursor.oneOf(values));
  }

  static Modifier mask(String name, Field field, int initial) {
    return valued(name, field, initial, ConstantSyntax::hex, cursor -> cursor.integer(name, 0, 15));
  }

  /** Returns this modifier, left out of listings while it has its initial value. */
  Modifier optional() {
    return new Modifier(
        names, field, initial, value -> value == initial ? "" : printer.apply(value), reader);
  }

  /** Prints {@code count} items of {@code width} bits each, lowest first. */
  static String items(int value, int count, int width) {
    return IntStream.range(0, count)
        .mapToObj(index -> Integer.toString(value >> index * width & (1 << width) - 1))
        .collect(Collectors.joining(","));
  }

  /** Reads a bracketed list of items of {@code width} bits each, lowest first. */
  static int readList(Cursor cursor, int fewest, int most, int width) {
    cursor.expect("[");
    int value = 0;
    int count = 0;
    do {
      value |= cursor.integer("an item of this list", 0, (1 << width) - 1) << width * count++;
    } while (cursor.accept(","));
    cursor.expect("]");
    cursor.within("the length of this list", count, fewest, most);
    return value;
  }
}
