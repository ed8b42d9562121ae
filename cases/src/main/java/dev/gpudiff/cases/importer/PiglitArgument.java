package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.cases.importer.PiglitSection.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An {@code arg_in} or {@code arg_out} line, and its spelling in a case file. */
final class PiglitArgument {
  private static final Pattern HEAD =
      Pattern.compile(
          "(\\d{1,4})\\s+(?:buffer\\s+([a-z]+\\d*)\\[(\\d{1,8})]|([a-z]+\\d*))\\s+(.+)");
  private static final Pattern TOLERANCE = Pattern.compile("\\stolerance\\s+(\\S+)(\\s+ulp)?$");
  private static final int MAX_VALUES = 1 << 20;

  private final Setting setting;
  private final Optional<PiglitImage> image;
  private final int index;
  private final boolean buffer;
  private final ClType type;
  private final int components;
  private final int length;
  private final List<String> words;
  private final long tolerance;

  PiglitArgument(Setting setting) {
    this.setting = setting;
    image = PiglitImage.of(setting);
    Matcher head = HEAD.matcher(image.map(PiglitImage::asBuffer).orElse(setting.value()));
    if (!head.matches()) {
      throw setting.error("expected INDEX TYPE VALUES, or INDEX buffer TYPE[LENGTH] VALUES");
    }
    index = Integer.parseInt(head.group(1));
    buffer = head.group(2) != null;
    String typeName = head.group(buffer ? 2 : 4);
    type =
        ClType.named(typeName).orElseThrow(() -> setting.error("'" + typeName + "' is not a type"));
    String width = typeName.replaceAll("\\D", "");
    components = width.isEmpty() ? 1 : Integer.parseInt(width);
    length = buffer ? Integer.parseInt(head.group(3)) : 1;
    if ((long) length * components > MAX_VALUES) {
      throw setting.error("a buffer is limited to " + MAX_VALUES + " values");
    }
    Matcher tail = TOLERANCE.matcher(head.group(5));
    boolean tolerant = tail.find();
    words =
        List.of(
            head.group(5)
                .substring(0, tolerant ? tail.start() : head.group(5).length())
                .split("\\s+"));
    tolerance = tolerant ? tolerance(tail.group(1), tail.group(2) != null) : 0;
  }

  Setting setting() {
    return setting;
  }

  int index() {
    return index;
  }

  /** Returns, for an image or a sampler, the items that the argument points to. */
  Optional<Function<String, String>> descriptor() {
    return image.map(PiglitImage::items);
  }

  boolean isBuffer() {
    return buffer;
  }

  boolean isNull() {
    return words.size() == 1 && words.get(0).equalsIgnoreCase("null");
  }

  /** Returns the size in bytes; a vector of three takes the room of four. */
  int size() {
    return length * (components == 3 ? 4 : components) * type.element().size();
  }

  /** Returns the fields that give a region or an argument these values. */
  String contents() {
    if (buffer && words.get(0).equalsIgnoreCase("random")) {
      return "size: " + size() + ", random: " + index;
    }
    // As bits, because some of piglit's halves are NaNs with payloads.
    ElementType element = type == ClType.HALF ? ElementType.U16 : type.element();
    return element.key() + ": " + list(element::format, "0");
  }

  /** Returns the fields that expect these values, or nothing if piglit takes any. */
  Optional<String> expectation() {
    ElementType element = type.element();
    String values = element.key() + ": " + list(element::format, "any");
    if (!element.isFloat()) {
      return Optional.of(tolerance == 0 ? values : values + ", within: " + tolerance);
    }
    int precision =
        switch (type) {
          case HALF -> 11;
          case FLOAT -> 24;
          default -> 53;
        };
    return tolerance >>> precision == 0
        ? Optional.of(values + ", piglit-ulp: " + tolerance)
        : Optional.empty();
  }

  /** Without {@code ulp}, piglit takes the bits of a float's tolerance for a count of ULP. */
  private long tolerance(String word, boolean inUlp) {
    if (inUlp && !type.element().isFloat()) {
      throw setting.error("a tolerance in ulp is for floats");
    }
    return (type.element().isFloat() && !inUlp ? ClType.FLOAT : ClType.ULONG).parse(word, setting);
  }

  private List<String> list(LongFunction<String> spelling, String padding) {
    boolean repeats = buffer && words.size() > 1 && words.get(0).equalsIgnoreCase("repeat");
    List<String> given =
        words.stream()
            .skip(repeats ? 1 : 0)
            .map(word -> spelling.apply(type.parse(word, setting)))
            .toList();
    int count = length * components;
    if (!repeats && given.size() != count) {
      throw setting.error("the argument takes " + count + " values, not " + given.size());
    }
    if (given.size() < count && components != 3) {
      return List.of("{value: " + given + ", count: " + count + "}");
    }
    List<String> items = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      items.add(given.get(i % given.size()));
      if (components == 3 && i % 3 == 2) {
        items.add(padding);
      }
    }
    return items;
  }
}
