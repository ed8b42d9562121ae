package dev.gpudiff.harness.importer.glsl;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.side.pair.DataSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A buffer as entries of a case's {@code memory} and {@code expect}. */
final class RegionText {
  private static final int BYTES_PER_LINE = 32;
  private static final int VALUES_PER_LINE = 8;

  private RegionText() {}

  static String initial(String name, byte[] content) {
    int[] dwords = Dwords.fromBytes(content);
    if (Arrays.stream(dwords).allMatch(dword -> dword == dwords[0])) {
      return "%s: {size: %d, fill: %#x}".formatted(name, content.length, dwords[0]);
    }
    return name + ":\n  " + hex(content).replace("\n", "\n  ");
  }

  /**
   * Returns the entry that expects an output, unless all of it is unsure.
   *
   * @param unsure the bytes to expect nothing of
   */
  static Optional<String> expected(
      String name, DataSet.Buffer buffer, byte[] output, BitSet unsure) {
    List<String> items = new ArrayList<>();
    BitSet exact = new BitSet();
    exact.set(0, output.length);
    exact.andNot(unsure);
    Optional<RoundingAllowance> allowance = RoundingAllowance.of(buffer);
    allowance
        .map(own -> own.elements(buffer))
        .orElse(Map.of())
        .forEach(
            (type, offsets) -> {
              BitSet covered = new BitSet();
              offsets.stream().forEach(at -> covered.set(at, at + type.size()));
              exact.andNot(covered);
              covered.andNot(unsure);
              String key = type.isFloat() ? "ulp: " : "within: ";
              list(type, output, covered)
                  .ifPresent(
                      values -> items.add(key + allowance.orElseThrow().amount() + "\n" + values));
            });
    if (exact.cardinality() == output.length) {
      items.add(hex(output));
    } else {
      boolean wholeDwords = exact.stream().allMatch(at -> exact.get(at ^ 1) && exact.get(at ^ 2));
      list(wholeDwords ? ElementType.U32 : ElementType.U8, output, exact).ifPresent(items::add);
    }
    return items.stream()
        .map(item -> "\n  - " + item.replace("\n", "\n    "))
        .reduce(String::concat)
        .map(all -> name + ":" + all);
  }

  private static String hex(byte[] bytes) {
    StringBuilder text = new StringBuilder("hex: |");
    for (int at = 0; at < bytes.length; at += BYTES_PER_LINE) {
      text.append("\n  ")
          .append(HexFormat.of().formatHex(bytes, at, Math.min(bytes.length, at + BYTES_PER_LINE)));
    }
    return text.toString();
  }

  /** Lists the elements all of whose bytes are wanted, and {@code any} for the others. */
  private static Optional<String> list(ElementType type, byte[] bytes, BitSet wanted) {
    StringBuilder text = new StringBuilder(type.key() + ": [");
    boolean anyWanted = false;
    for (int at = 0; at + type.size() <= wanted.length(); at += type.size()) {
      boolean isWanted = wanted.get(at, at + type.size()).cardinality() == type.size();
      anyWanted |= isWanted;
      text.append(at / type.size() % VALUES_PER_LINE == 0 ? "\n  " : " ");
      text.append(isWanted ? type.format(type.load(bytes, at)) : "any").append(',');
    }
    return anyWanted ? Optional.of(text + "]") : Optional.empty();
  }
}
