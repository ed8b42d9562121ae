package dev.gpudiff.protocol.json;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.GuestRange;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** A JSON object that is being written, and the protocol's spelling of values. */
final class Json {
  private static final int DEEPEST = 16;
  private static final int MOST_TOKENS = 8 << 20;
  private static final int QUOTED_CHARACTERS = 60;
  private static final JsonMapper MAPPER =
      new JsonMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder()
                      .maxNestingDepth(DEEPEST)
                      .maxTokenCount(MOST_TOKENS)
                      .maxStringLength(Integer.MAX_VALUE)
                      .build())
              .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
              .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
              .build());

  private final Map<String, Object> entries = new LinkedHashMap<>();

  /** Parses a line, which must hold one object. */
  static Value parse(String line) {
    try {
      if (line.startsWith("{")) {
        return new Value("", MAPPER.readTree(line));
      }
    } catch (JacksonException e) {
      throw new ProtocolException(
          quote(line) + " is not one JSON object on one line: " + e.getOriginalMessage());
    }
    throw new ProtocolException(
        quote(line) + " is not a JSON object; anything else belongs on standard error");
  }

  /** Returns the start of some text, for a message. */
  static String quote(String text) {
    boolean isLong = text.length() > QUOTED_CHARACTERS;
    return "'" + (isLong ? text.substring(0, QUOTED_CHARACTERS) + "..." : text) + "'";
  }

  /** Adds a string, a number, a Boolean, bytes in base64, a map, an object, or a list of them. */
  Json with(String key, Object value) {
    entries.put(key, plain(value));
    return this;
  }

  private static Object plain(Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(Json::plain).toList();
    }
    return value instanceof Json object ? object.entries : value;
  }

  /** Returns it as one line of ASCII. */
  String line() {
    return new String(ascii(), StandardCharsets.US_ASCII);
  }

  /** Returns that line's bytes. */
  byte[] ascii() {
    return MAPPER.writeValueAsBytes(entries);
  }

  /** Many languages hold JSON's numbers in doubles, which lose the low bits of an address. */
  static String address(long address) {
    return "0x" + Long.toHexString(address);
  }

  static Json range(GuestRange range) {
    return new Json().with("address", address(range.address())).with("size", range.size());
  }

  static List<Long> dwords(List<Integer> dwords) {
    return dwords.stream().map(Integer::toUnsignedLong).toList();
  }

  static List<Integer> size(Dim3 size) {
    return List.of(size.x(), size.y(), size.z());
  }

  static String base64(int[] words) {
    ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(words);
    return Base64.getEncoder().encodeToString(bytes.array());
  }

  static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
