package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import java.util.List;

/** Builds buffer descriptors. */
final class Descriptors {
  /** The keys that may stand beside {@code buffer}. */
  static final List<String> OPTIONS =
      List.of(
          "offset",
          "stride",
          "records",
          "format",
          "select",
          "bounds",
          "swizzle",
          "index-stride",
          "add-tid");

  private static final List<String> INDEX_STRIDES = List.of("8", "16", "32", "64");
  private static final String SELECTS = "01??xyzw";
  private static final int SELECT_XYZW = 0xfac;
  private static final int FORMAT_32_FLOAT = 22;
  private static final int SWIZZLE = 1 << 31;
  private static final int ADD_TID = 1 << 23;
  private static final int RESOURCE_LEVEL = 1 << 24;
  private static final int BOUNDS_INDEX = 1;
  private static final int BOUNDS_NOT_EMPTY = 2;
  private static final int BOUNDS_RAW = 3;

  private Descriptors() {}

  /** Returns the descriptor that a {@code buffer} item asks for. */
  static byte[] read(Fields fields, AddressSpace space) {
    Region region = space.region(fields.get("buffer"));
    int offset = fields.integer("offset", 0, region.size(), 0);
    long base = region.address() + offset;
    if (base >>> 48 != 0) {
      throw fields.error(
          "a descriptor holds a 48-bit address, and '" + region.name() + "' lies above that");
    }
    int stride = fields.integer("stride", 0, 0x3fff, 0);
    long whole = (region.size() - offset) / Math.max(stride, 1);
    long records = fields.find("records").map(node -> node.unsigned(32)).orElse(whole);
    int control =
        fields.find("select").map(Descriptors::selects).orElse(SELECT_XYZW)
            | fields.integer("format", 0, 127, FORMAT_32_FLOAT) << 12
            | fields.find("index-stride").map(node -> node.choice(INDEX_STRIDES)).orElse(0) << 21
            | (fields.bool("add-tid", false) ? ADD_TID : 0)
            | fields.integer("bounds", 0, 3, stride == 0 ? BOUNDS_RAW : BOUNDS_INDEX) << 28;
    return pack(
        base, stride << 16 | (fields.bool("swizzle", false) ? SWIZZLE : 0), (int) records, control);
  }

  /** Returns the descriptor of the private segment, which interleaves a wave's lanes by dwords. */
  static byte[] privateSegment(long base, int waveSize) {
    int indexStride = INDEX_STRIDES.indexOf(Integer.toString(waveSize));
    int control =
        SELECT_XYZW | FORMAT_32_FLOAT << 12 | indexStride << 21 | ADD_TID | BOUNDS_NOT_EMPTY << 28;
    return pack(base, SWIZZLE, -1, control);
  }

  private static byte[] pack(long base, int aboveBase, int records, int control) {
    return Datum.littleEndian(16)
        .putLong(base | (long) aboveBase << 32)
        .putInt(records)
        .putInt(control | RESOURCE_LEVEL)
        .array();
  }

  static int selects(Node node) {
    if (!node.text().matches("[01xyzw]{4}")) {
      throw node.mustBe("four of x, y, z, w, 0 and 1, such as zyx1");
    }
    int selects = 0;
    for (int i = 0; i < 4; i++) {
      selects |= SELECTS.indexOf(node.text().charAt(i)) << 3 * i;
    }
    return selects;
  }
}
