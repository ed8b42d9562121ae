package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.image.Image;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code memory}.
 *
 * @param key its name in the file
 * @param base its address, if the case gives one
 */
record DataRegion(Node key, Optional<Long> base, Datum content) {
  private static final List<String> CONTENTS = Values.keysAnd(Values.KEYS, "table");
  private static final List<String> KEYS =
      Values.keysAnd(CONTENTS, "size", "fill", "random", "base");

  static List<DataRegion> readAll(Node memory, Path folder, Map<String, Image> images) {
    Fields named = memory.names();
    if (named.keys().size() > Limits.REGIONS) {
      throw memory.error("a case has at most " + Limits.REGIONS + " regions");
    }
    List<DataRegion> regions = new ArrayList<>();
    long total = 0;
    for (String name : named.keys()) {
      Node key = named.key(name);
      if (!name.matches("[^\\p{Cntrl}(][^\\p{Cntrl}]*")) {
        throw key.mustBe("a region's name: one line that does not start with a parenthesis");
      }
      Fields fields = named.get(name).fields(KEYS);
      DataRegion region =
          new DataRegion(
              key,
              fields.find("base").map(base -> base.unsigned(64)),
              content(fields, folder, images.get(name)));
      total += region.content.size();
      if (total > Limits.MEMORY_BYTES) {
        throw key.error(AddressSpace.TOO_LARGE);
      }
      regions.add(region);
    }
    return regions;
  }

  String name() {
    return key.text();
  }

  /** The given bytes come first; {@code fill} or {@code random} makes up the rest of the size. */
  private static Datum content(Fields fields, Path folder, @Nullable Image image) {
    Datum given =
        fields
            .atMostOneOf(CONTENTS)
            .map(
                kind ->
                    kind.equals("table")
                        ? Datum.table(fields.get(kind), folder)
                        : Datum.of(
                            Picture.texels(kind, fields.get(kind), folder, image)
                                .orElseGet(() -> Values.definite(kind, fields.get(kind), folder))))
            .orElse(Datum.of(new byte[0]));
    int size = fields.integer("size", 1, Limits.MEMORY_BYTES, given.size());
    if (size == 0) {
      throw fields.error("the region is empty; give it a 'size' in bytes, or values");
    }
    if (size < given.size()) {
      throw fields.errorAt(
          "size", "'size' is " + size + " bytes, but the values take " + given.size());
    }
    fields.atMostOneOf(List.of("fill", "random"));
    if (!fields.has("size")) {
      fields.refuse(List.of("fill", "random"), "needs a 'size' to fill up to");
    }
    Optional<Long> seed = fields.find("random").map(node -> node.bits(64));
    int fill = fields.find("fill").map(node -> (int) node.bits(32)).orElse(0);
    return new Datum(
        size,
        space -> {
          byte[] bytes =
              seed.map(value -> EdgeValues.bytes(value, size)).orElseGet(() -> filled(fill, size));
          System.arraycopy(given.resolve(space), 0, bytes, 0, given.size());
          return bytes;
        });
  }

  private static byte[] filled(int dword, int size) {
    byte[] bytes = new byte[size];
    for (int i = 0; i < size; i++) {
      bytes[i] = (byte) (dword >>> 8 * (i % 4));
    }
    return bytes;
  }
}
