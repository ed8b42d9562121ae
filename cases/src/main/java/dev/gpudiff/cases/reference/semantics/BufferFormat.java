package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.NumberFormat;
import java.util.List;
import java.util.stream.Stream;

/**
 * A buffer format.
 *
 * @param widths the bits of each component, from bit 0; none for a format that does not exist
 */
record BufferFormat(NumberFormat number, List<Integer> widths) {
  private static final BufferFormat INVALID = new BufferFormat(NumberFormat.UINT, List.of());
  private static final List<BufferFormat> ALL = table();

  static BufferFormat of(int number) {
    return number < ALL.size() ? ALL.get(number) : INVALID;
  }

  /** Returns the size in bytes. */
  int size() {
    return shift(widths.size()) / Byte.SIZE;
  }

  /** Returns the first bit of a component. */
  int shift(int component) {
    int shift = 0;
    for (int index = 0; index < component; index++) {
      shift += widths.get(index);
    }
    return shift;
  }

  private static List<BufferFormat> table() {
    List<NumberFormat> all = List.of(NumberFormat.values());
    List<NumberFormat> fixed = all.subList(0, NumberFormat.FLOAT.ordinal());
    List<NumberFormat> raw = all.subList(NumberFormat.UINT.ordinal(), all.size());
    return Stream.of(
            Stream.of(INVALID),
            run(fixed, 8),
            run(all, 16),
            run(fixed, 8, 8),
            run(raw, 32),
            run(all, 16, 16),
            run(all, 11, 11, 10),
            run(all, 10, 11, 11),
            run(fixed, 2, 10, 10, 10),
            run(fixed, 10, 10, 10, 2),
            run(fixed, 8, 8, 8, 8),
            run(raw, 32, 32),
            run(all, 16, 16, 16, 16),
            run(raw, 32, 32, 32),
            run(raw, 32, 32, 32, 32))
        .flatMap(formats -> formats)
        .toList();
  }

  private static Stream<BufferFormat> run(List<NumberFormat> numbers, Integer... widths) {
    return numbers.stream().map(number -> new BufferFormat(number, List.of(widths)));
  }
}
