package dev.gpudiff.cases.format;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import java.io.ByteArrayOutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Bytes that a case spells out: a typed list, hex digits or a file.
 *
 * @param skipped the elements written as {@code any}
 */
public record Values(ElementType type, byte[] bytes, BitSet skipped) {
  public static final List<String> KEYS = keysAnd(ElementType.KEYS, "hex", "file");

  private static final List<String> RUN_KEYS = List.of("value", "count", "step");

  static List<String> keysAnd(List<String> keys, String... more) {
    return Stream.concat(keys.stream(), Stream.of(more)).toList();
  }

  /** Reads the value of one of {@link #KEYS}. */
  static Values read(String key, Node node, Path folder) {
    return switch (key) {
      case "hex" -> new Values(ElementType.U8, hex(node), new BitSet());
      case "file" ->
          new Values(ElementType.U8, file(node, folder, InputFiles::memory), new BitSet());
      default -> list(ElementType.of(key), node);
    };
  }

  /** Reads the value of one of {@link #KEYS} where every byte must be given. */
  public static byte[] definite(String key, Node node, Path folder) {
    Values values = read(key, node, folder);
    if (!values.skipped.isEmpty()) {
      throw node.error("'any' has a meaning only under 'expect'");
    }
    return values.bytes;
  }

  /** Reads the file that a value names. */
  static byte[] file(Node node, Path folder, Function<Path, byte[]> reader) {
    String name = node.text();
    try {
      return reader.apply(folder.resolve(name));
    } catch (InvalidPathException e) {
      throw node.mustBe("a path");
    } catch (InputException e) {
      throw node.error(e.getMessage() + " (a path is relative to the case file)");
    }
  }

  int count() {
    return bytes.length / type.size();
  }

  private static byte[] hex(Node node) {
    try {
      return HexFormat.of().parseHex(node.text().replaceAll("\\s", ""));
    } catch (IllegalArgumentException e) {
      throw node.mustBe("pairs of hex digits, with no 0x");
    }
  }

  private static Values list(ElementType type, Node node) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    BitSet skipped = new BitSet();
    byte[] element = new byte[type.size()];
    for (Node item : node.oneOrMore()) {
      Run run = Run.read(type, item);
      if (bytes.size() + (long) run.count * type.size() > Limits.MEMORY_BYTES) {
        throw item.error(AddressSpace.TOO_LARGE);
      }
      long[] pattern =
          run.pattern.stream()
              .mapToLong(value -> value.is("any") ? 0 : type.parse(value))
              .toArray();
      for (int i = 0; i < run.count; i++) {
        int place = i % pattern.length;
        if (run.pattern.get(place).is("any")) {
          skipped.set(bytes.size() / type.size());
        }
        type.store(element, 0, pattern[place] + i / pattern.length * run.step);
        bytes.writeBytes(element);
      }
    }
    return new Values(type, bytes.toByteArray(), skipped);
  }

  /**
   * An item of a list: one value, or a pattern that repeats up to a count, a step higher each time.
   */
  private record Run(List<Node> pattern, int count, long step) {
    static Run read(ElementType type, Node item) {
      if (!item.isMapping()) {
        return new Run(List.of(item), 1, 0);
      }
      Fields fields = item.fields(RUN_KEYS);
      if (type.isFloat()) {
        fields.refuse(List.of("step"), "is for lists of integers");
      }
      List<Node> pattern = fields.get("value").oneOrMore();
      if (pattern.isEmpty()) {
        throw fields.errorAt("value", "there is no value to repeat");
      }
      return new Run(
          pattern,
          fields.get("count").integer(pattern.size(), Limits.MEMORY_BYTES),
          fields.find("step").map(step -> step.bits(8 * type.size())).orElse(0L));
    }
  }
}
