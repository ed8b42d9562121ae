package dev.gpudiff.harness.importer.glsl;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.side.pair.DataSet;
import dev.gpudiff.harness.side.pair.RoundingAllowance;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.NumericKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** A buffer as entries of a case's {@code memory} and {@code expect}. */
final class RegionText {
  private static final int BYTES_PER_LINE = 32;
  private static final int VALUES_PER_LINE = 8;

  /** How many steps of 8 bits a filtered value may be off. */
  private static final int LOOSE_STEPS = 3;

  private RegionText() {}

  static String initial(String name, byte[] content, OptionalLong address) {
    String base = address.isPresent() ? "base: %#x".formatted(address.getAsLong()) : "";
    int[] dwords = Dwords.fromBytes(Arrays.copyOf(content, content.length & -Integer.BYTES));
    if (content.length % Integer.BYTES == 0
        && Arrays.stream(dwords).allMatch(dword -> dword == dwords[0])) {
      return "%s: {%ssize: %d, fill: %#x}"
          .formatted(name, base.isEmpty() ? "" : base + ", ", content.length, dwords[0]);
    }
    return name + ":\n  " + (base + "\n" + hex(content)).strip().replace("\n", "\n  ");
  }

  /**
   * Returns the entry that expects an output, unless all of it is unsure.
   *
   * @param unsure the bytes to expect nothing of
   */
  static Optional<String> expected(
      String name, DataSet.Buffer buffer, byte[] output, BitSet unsure) {
    Optional<RoundingAllowance> allowance = RoundingAllowance.of(buffer);
    return expected(
        name,
        allowance.map(own -> own.elements(buffer)).orElse(Map.of()),
        String.valueOf(allowance.map(RoundingAllowance::amount).orElse(0)),
        output,
        unsure);
  }

  /**
   * Does the same for an image. Channels that are no integers may be a little off.
   *
   * @param loose whether filtered or converted values reach it, of which devices keep about 8 bits
   */
  static Optional<String> expected(
      String name, ImageFormat format, boolean loose, byte[] output, BitSet unsure) {
    int bits = format.channels().get(0).bits();
    if (format.kind().isInteger()) {
      return expected(name, Map.of(), "0", output, unsure);
    }
    boolean packed = bits % Byte.SIZE != 0;
    boolean floats = format.kind() == NumericKind.SFLOAT;
    ElementType type =
        ElementType.valueOf(
            (floats ? "F" : format.kind() == NumericKind.SNORM ? "I" : "U")
                + (packed ? Byte.SIZE * format.bytes() : bits));
    int precision =
        type == ElementType.F32 ? 24 : type == ElementType.F16 ? 11 : Math.max(bits, Byte.SIZE);
    BitSet offsets = new BitSet();
    IntStream.range(0, output.length / type.size())
        .forEach(each -> offsets.set(each * type.size()));
    int tight = type == ElementType.F32 ? RoundingAllowance.DEFAULT_ULP : 1;
    String keys = String.valueOf(loose ? LOOSE_STEPS << (precision - Byte.SIZE) : tight);
    if (packed) {
      keys += "\nfields: " + format.channels().stream().map(ImageFormat.Channel::bits).toList();
    } else if (floats && loose) {
      keys += "\nmargin: " + LOOSE_STEPS / 256.0;
    }
    return expected(name, Map.of(type, offsets), keys, output, unsure);
  }

  /** Takes the amount by which rounded elements may be off, and perhaps lines with more keys. */
  private static Optional<String> expected(
      String name, Map<ElementType, BitSet> rounded, String amount, byte[] output, BitSet unsure) {
    List<String> items = new ArrayList<>();
    BitSet exact = new BitSet();
    exact.set(0, output.length);
    exact.andNot(unsure);
    rounded.forEach(
        (type, offsets) -> {
          BitSet covered = new BitSet();
          offsets.stream().forEach(at -> covered.set(at, at + type.size()));
          exact.andNot(covered);
          covered.andNot(unsure);
          String key = type.isFloat() ? "ulp: " : "within: ";
          list(type, output, covered).ifPresent(values -> items.add(key + amount + "\n" + values));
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
