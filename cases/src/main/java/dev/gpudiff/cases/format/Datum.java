package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.image.ImageDescriptor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Bytes whose count is known at once, but which may hold addresses and so wait for the layout. User
 * data, kernel arguments and tables in memory are all lists of these.
 */
record Datum(int size, Function<AddressSpace, byte[]> resolver) {
  private static final List<String> KINDS =
      Values.keysAnd(Values.KEYS, "address", "buffer", "image", "sampler", "table");
  private static final List<String> OPTIONS =
      Stream.concat(Descriptors.OPTIONS.stream(), ImageItem.OPTIONS.stream()).distinct().toList();
  static final List<String> KEYS = Values.keysAnd(KINDS, OPTIONS.toArray(String[]::new));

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
    List<String> own =
        switch (kind) {
          case "buffer" -> Descriptors.OPTIONS;
          case "image" -> ImageItem.OPTIONS;
          case "address" -> List.of("offset");
          default -> List.of();
        };
    for (String key : OPTIONS) {
      String owner = Descriptors.OPTIONS.contains(key) ? "buffer" : "image";
      if (!own.contains(key)) {
        fields.refuse(List.of(key), "goes with '" + owner + "', not with '" + kind + "'");
      }
    }
    Node value = fields.get(kind);
    return switch (kind) {
      case "buffer" -> new Datum(16, space -> Descriptors.read(fields, space));
      case "image" ->
          new Datum(4 * ImageDescriptor.DWORDS, space -> bytes(ImageItem.read(fields, space)));
      case "sampler" -> of(bytes(SamplerItem.read(value)));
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

  private static byte[] bytes(int[] dwords) {
    ByteBuffer bytes = littleEndian(4 * dwords.length);
    bytes.asIntBuffer().put(dwords);
    return bytes.array();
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
