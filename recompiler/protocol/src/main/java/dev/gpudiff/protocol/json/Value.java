package dev.gpudiff.protocol.json;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Spelling;
import dev.gpudiff.protocol.GuestRange;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * A part of a message that is being read. Each method throws {@link ProtocolException} if the part
 * is not what the method reads.
 *
 * @param path the keys and indices that lead to it; empty for the whole message
 */
record Value(String path, JsonNode node) {
  ProtocolException error(String complaint) {
    return new ProtocolException((path.isEmpty() ? "the message" : path) + " " + complaint);
  }

  private ProtocolException mustBe(String wanted) {
    return error("must be " + wanted + ", not " + Json.quote(node.toString()));
  }

  List<String> keys() {
    if (!node.isObject()) {
      throw mustBe("an object");
    }
    return List.copyOf(node.propertyNames());
  }

  /** Refuses any other key. */
  Value only(String... allowed) {
    List<String> known = List.of(allowed);
    for (String key : keys()) {
      if (!known.contains(key)) {
        String advice =
            Spelling.closest(key, known)
                .map(near -> "did you mean '" + near + "'?")
                .orElse("it takes " + String.join(", ", known));
        throw error("has the unknown key " + Json.quote(key) + "; " + advice);
      }
    }
    return this;
  }

  /** Returns which of some keys it has; it must have exactly one. */
  String oneOf(String... rivals) {
    List<String> present = Arrays.stream(rivals).filter(node::hasNonNull).toList();
    if (present.size() != 1) {
      throw error("needs exactly one of " + String.join(", ", rivals));
    }
    return present.get(0);
  }

  /** A null counts as absent, as many serializers write one for an empty option. */
  Optional<Value> find(String key) {
    if (!node.isObject()) {
      throw mustBe("an object");
    }
    return node.hasNonNull(key)
        ? Optional.of(new Value(path.isEmpty() ? key : path + "." + key, node.get(key)))
        : Optional.empty();
  }

  Value get(String key) {
    return find(key).orElseThrow(() -> error("lacks the key '" + key + "'"));
  }

  <T> List<T> list(int most, Function<Value, T> item) {
    if (!node.isArray()) {
      throw mustBe("a list");
    }
    if (node.size() > most) {
      throw error("has " + node.size() + " items, and may have " + most);
    }
    return IntStream.range(0, node.size())
        .mapToObj(index -> item.apply(new Value(path + "[" + index + "]", node.get(index))))
        .toList();
  }

  /** Reads a list that may be absent. */
  <T> List<T> list(String key, int most, Function<Value, T> item) {
    return find(key).map(items -> items.list(most, item)).orElse(List.of());
  }

  String text(int mostCharacters) {
    if (!node.isString() || node.stringValue().length() > mostCharacters) {
      throw mustBe("a string of at most " + mostCharacters + " characters");
    }
    return node.stringValue();
  }

  String text() {
    if (!node.isString()) {
      throw mustBe("a string");
    }
    return node.stringValue();
  }

  /** Reads a Boolean that is false when it is absent. */
  boolean flag(String key) {
    Optional<Value> value = find(key);
    if (value.isPresent() && !value.get().node.isBoolean()) {
      throw value.get().mustBe("true or false");
    }
    return value.isPresent() && value.get().node.booleanValue();
  }

  double seconds() {
    if (!node.isNumber() || !(node.doubleValue() >= 0 && node.doubleValue() <= 1e6)) {
      throw mustBe("a number of seconds");
    }
    return node.doubleValue();
  }

  float number() {
    if (!node.isNumber() || !(Math.abs(node.doubleValue()) <= Float.MAX_VALUE)) {
      throw mustBe("a number");
    }
    return (float) node.doubleValue();
  }

  /** Reads a constant by the name that it gives itself. */
  <E extends Enum<E>> E spelled(Class<E> type) {
    List<E> all = List.of(type.getEnumConstants());
    return all.stream()
        .filter(constant -> constant.toString().equals(text()))
        .findFirst()
        .orElseThrow(() -> mustBe("one of " + all));
  }

  int integer(int least, int most) {
    return (int) within(least, most);
  }

  int count() {
    return integer(0, Integer.MAX_VALUE);
  }

  /** Reads 32 bits, signed or unsigned. */
  int dword() {
    return (int) within(Integer.MIN_VALUE, 0xffff_ffffL);
  }

  private long within(long least, long most) {
    boolean isWhole = node.isIntegralNumber() && node.canConvertToLong();
    if (!isWhole || node.longValue() < least || node.longValue() > most) {
      throw mustBe("an integer from " + least + " to " + most);
    }
    return node.longValue();
  }

  long address() {
    if (!node.isString() || !node.stringValue().matches("0x\\p{XDigit}{1,16}")) {
      throw mustBe("a string of hex digits such as \"0x1000\"");
    }
    return Long.parseUnsignedLong(node.stringValue().substring(2), 16);
  }

  GuestRange range() {
    return new GuestRange(get("address").address(), get("size").integer(1, Integer.MAX_VALUE));
  }

  Dim3 size() {
    List<Integer> sizes = list(3, axis -> axis.integer(1, Integer.MAX_VALUE));
    if (sizes.size() != 3) {
      throw mustBe("three sizes, along x, y and z");
    }
    return new Dim3(sizes.get(0), sizes.get(1), sizes.get(2));
  }

  /** Reads base64. */
  byte[] bytes() {
    try {
      return Base64.getDecoder().decode(text());
    } catch (IllegalArgumentException e) {
      throw mustBe("base64 with no line breaks");
    }
  }

  /** Reads little-endian dwords in base64. */
  int[] words() {
    byte[] bytes = bytes();
    if (bytes.length % Integer.BYTES != 0) {
      throw error("holds " + bytes.length + " bytes, which are not whole dwords");
    }
    int[] words = new int[bytes.length / Integer.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
    return words;
  }

  /** Returns the constant that it names, if any. */
  <E extends Enum<E>> Optional<E> known(Class<E> type) {
    String label = text();
    return Arrays.stream(type.getEnumConstants())
        .filter(constant -> Json.label(constant).equals(label))
        .findFirst();
  }

  <E extends Enum<E>> E constant(Class<E> type) {
    return known(type)
        .orElseThrow(
            () ->
                mustBe(
                    "one of " + Arrays.stream(type.getEnumConstants()).map(Json::label).toList()));
  }
}
