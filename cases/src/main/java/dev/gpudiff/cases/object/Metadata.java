package dev.gpudiff.cases.object;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessageUnpacker;

/** A map in a code object's MessagePack note. */
final class Metadata {
  private static final int MAX_DEPTH = 16;

  private final Map<?, ?> entries;

  private Metadata(Object value) {
    if (!(value instanceof Map<?, ?> map)) {
      throw damaged("a map is missing");
    }
    entries = map;
  }

  static Metadata read(Bytes note) {
    try (MessageUnpacker unpacker = MessagePack.newDefaultUnpacker(note.toArray())) {
      return new Metadata(unpack(unpacker, note, 0));
    } catch (IOException | MessagePackException e) {
      throw damaged("it is not MessagePack");
    }
  }

  boolean has(String key) {
    return entries.containsKey(key);
  }

  boolean flag(String key) {
    return Boolean.TRUE.equals(entries.get(key));
  }

  String text(String key) {
    if (entries.get(key) instanceof String text) {
      return text;
    }
    throw damaged(key + " is missing or is not text");
  }

  int integer(String key, int least, int most) {
    return integer(key, entries.get(key) instanceof Long value ? value : -1L, least, most);
  }

  List<Integer> integers(String key, int least, int most) {
    return list(key).stream().map(item -> integer(key, item, least, most)).toList();
  }

  List<Metadata> maps(String key) {
    return list(key).stream().map(Metadata::new).toList();
  }

  static ObjectException damaged(String how) {
    return new ObjectException("its metadata is damaged: " + how);
  }

  private List<?> list(String key) {
    if (entries.get(key) instanceof List<?> list) {
      return list;
    }
    if (has(key)) {
      throw damaged(key + " is not a list");
    }
    return List.of();
  }

  private static int integer(String key, Object item, int least, int most) {
    if (item instanceof Long value && value >= least && value <= most) {
      return value.intValue();
    }
    throw damaged(key + " is not an integer from " + least + " to " + most);
  }

  /** The library's own tree would recurse and allocate as far as a damaged length tells it to. */
  private static Object unpack(MessageUnpacker unpacker, Bytes note, int depth) throws IOException {
    if (depth > MAX_DEPTH) {
      throw damaged("it nests more than " + MAX_DEPTH + " deep");
    }
    return switch (unpacker.getNextFormat().getValueType()) {
      case BOOLEAN -> unpacker.unpackBoolean();
      case INTEGER -> unpacker.unpackBigInteger().longValue();
      case STRING -> {
        int length = Math.min(unpacker.unpackRawStringHeader(), note.size());
        yield new String(unpacker.readPayload(length), StandardCharsets.UTF_8);
      }
      case ARRAY -> {
        List<Object> items = new ArrayList<>();
        for (int left = unpacker.unpackArrayHeader(); left > 0; left--) {
          items.add(unpack(unpacker, note, depth + 1));
        }
        yield items;
      }
      case MAP -> {
        Map<Object, Object> map = new HashMap<>();
        for (int left = unpacker.unpackMapHeader(); left > 0; left--) {
          map.put(unpack(unpacker, note, depth + 1), unpack(unpacker, note, depth + 1));
        }
        yield map;
      }
      default -> {
        unpacker.skipValue();
        yield Map.of();
      }
    };
  }
}
