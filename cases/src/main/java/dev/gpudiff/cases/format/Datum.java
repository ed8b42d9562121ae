package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Bytes whose count is known at once, but which may hold addresses and so wait for the layout. User
 * data, kernel arguments and tables in memory are all lists of these.
 */
record Datum(int size, Function<AddressSpace, byte[]> resolver) {
  private static final List<String> KINDS =
      Values.keysAnd(Values.KEYS, "address", "buffer", "table");
  static final List<String> KEYS =
      Values.keysAnd(KINDS, Descriptors.OPTIONS.toArray(String[]::new));

  static Datum of(byte[] bytes) {
    return new Datum(bytes.length, space -> bytes);
  }

  /** Reads an item, of which a bare integer is a dword. */
  static Datum read(Node node, Path folder) {
    return read(node, folder, Limits.MEMORY_BYTES);
  }

  private static Datum read(Node node, Path folder, long room) {
    if (!node.isMapping()) {
      return of(littleEndian(4).putInt((int) node.bits(32)).array());
    }
    Fields fields = node.fields(KEYS);
    String kind = fields.oneOf(KINDS);
    if (kind.equals("buffer")) {
      return new Datum(16, space -> Descriptors.read(fields, space));
    }
    List<String> misplaced = new ArrayList<>(Descriptors.OPTIONS);
    if (kind.equals("address")) {
      misplaced.remove("offset");
    }
    fields.refuse(misplaced, "goes with 'buffer', not with '" + kind + "'");
    Node value = fields.get(kind);
    return switch (kind) {
      case "address" -> {
        long offset = fields.find("offset").map(given -> given.signed(64)).orElse(0L);
        yield new Datum(
            8, space -> littleEndian(8).putLong(space.region(value).address() + offset).array());
      }
      case "table" -> table(value, folder, room);
      default -> of(Values.definite(kind, value, folder));
    };
  }

  /** Reads a list of items, which lie end to end. */
  static Datum table(Node node, Path folder) {
    return table(node, folder, Limits.MEMORY_BYTES);
  }

  /** Tables inside a table share its room, so that nesting cannot multiply it. */
  private static Datum table(Node node, Path folder, long room) {
    List<Datum> items = new ArrayList<>();
    long total = 0;
    for (Node item : node.list()) {
      Datum datum = read(item, folder, room - total);
      items.add(datum);
      total += datum.size;
      if (total > room) {
        throw item.error(AddressSpace.TOO_LARGE);
      }
    }
    int size = (int) total;
    return new Datum(
        size,
        space -> {
          ByteBuffer bytes = ByteBuffer.allocate(size);
          items.forEach(item -> bytes.put(item.resolve(space)));
          return bytes.array();
        });
  }

  static ByteBuffer littleEndian(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  static int[] dwords(byte[] bytes) {
    int[] dwords = new int[bytes.length / 4];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(dwords);
    return dwords;
  }

  byte[] resolve(AddressSpace space) {
    return resolver.apply(space);
  }
}
