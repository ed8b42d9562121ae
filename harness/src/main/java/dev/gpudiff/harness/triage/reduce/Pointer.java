package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.ImageItem;
import dev.gpudiff.isa.image.DescriptorException;
import dev.gpudiff.isa.image.ImageDescriptor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/**
 * An address, or the descriptor of a buffer or an image, spelt by its region so that it follows
 * when that moves.
 *
 * @param at where it lies, in bytes
 * @param item how a case file writes it
 */
record Pointer(int at, int size, String region, String item) {
  private static final int DESCRIPTOR_BYTES = 16;
  private static final long ADDRESS_BITS = (1L << 48) - 1;
  private static final String SELECTS = "01??xyzw";
  private static final int USUAL_FORMAT = 22;

  /** The bits of a descriptor's last dword that no key of the case format sets, and their value. */
  private static final int UNNAMED_BITS = 0xcf180000;

  private static final int RESOURCE_LEVEL = 1 << 24;

  /**
   * Finds what points into regions.
   *
   * @param names the name that each region has in the file
   */
  static List<Pointer> findIn(byte[] content, Map<Region, String> names) {
    ByteBuffer bytes = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    NavigableMap<Long, Region> regions = new TreeMap<>(Long::compareUnsigned);
    names.keySet().forEach(region -> regions.put(region.address(), region));
    LongFunction<Optional<Region>> around =
        address ->
            Optional.ofNullable(regions.floorEntry(address))
                .map(Map.Entry::getValue)
                .filter(region -> address >>> Integer.SIZE != 0 && region.contains(address));
    List<Pointer> pointers = new ArrayList<>();
    int next = 0;
    while (next + Long.BYTES <= content.length) {
      int at = next;
      long value = bytes.getLong(at);
      Optional<Pointer> found =
          around
              .apply(value & ADDRESS_BITS)
              .flatMap(region -> descriptor(bytes, at, region, names.getOrDefault(region, "")))
              .or(
                  () ->
                      around
                          .apply(value)
                          .map(
                              region ->
                                  address(
                                      at,
                                      value - region.address(),
                                      names.getOrDefault(region, ""))))
              .or(() -> image(bytes, at, around, names));
      found.ifPresent(pointers::add);
      next += found.map(Pointer::size).orElse(Integer.BYTES);
    }
    return pointers;
  }

  int end() {
    return at + size;
  }

  private static Pointer address(int at, long offset, String region) {
    return new Pointer(
        at,
        Long.BYTES,
        region,
        "{address: " + Block.key(region) + option("offset", offset, 0L) + "}");
  }

  private static Optional<Pointer> descriptor(
      ByteBuffer bytes, int at, Region region, String name) {
    if (at + DESCRIPTOR_BYTES > bytes.limit()) {
      return Optional.empty();
    }
    int high = bytes.getInt(at + 4);
    int control = bytes.getInt(at + 12);
    StringBuilder select = new StringBuilder();
    for (int component = 0; component < 4; component++) {
      select.append(SELECTS.charAt(control >> 3 * component & 7));
    }
    if ((control & UNNAMED_BITS) != RESOURCE_LEVEL
        || (high >> 30 & 1) != 0
        || select.indexOf("?") >= 0) {
      return Optional.empty();
    }
    long offset = (bytes.getLong(at) & ADDRESS_BITS) - region.address();
    int stride = high >> 16 & 0x3fff;
    String options =
        option("offset", offset, 0L)
            + option("stride", stride, 0)
            + option(
                "records",
                Integer.toUnsignedLong(bytes.getInt(at + 8)),
                (region.size() - offset) / Math.max(stride, 1))
            + option("bounds", control >> 28 & 3, stride == 0 ? 3 : 1)
            + option("format", control >> 12 & 0x7f, USUAL_FORMAT)
            + option("select", "\"" + select + "\"", "\"xyzw\"")
            + option("swizzle", high < 0, false)
            + option("index-stride", 8 << (control >> 21 & 3), 8)
            + option("add-tid", (control >> 23 & 1) != 0, false);
    return Optional.of(
        new Pointer(at, DESCRIPTOR_BYTES, name, "{buffer: " + Block.key(name) + options + "}"));
  }

  private static Optional<Pointer> image(
      ByteBuffer bytes, int at, LongFunction<Optional<Region>> around, Map<Region, String> names) {
    int size = Integer.BYTES * ImageDescriptor.DWORDS;
    Optional<Region> region = around.apply(bytes.getLong(at) << Byte.SIZE & ADDRESS_BITS);
    if (at + size > bytes.limit() || region.isEmpty()) {
      return Optional.empty();
    }
    String name = names.getOrDefault(region.get(), "");
    int[] words =
        IntStream.range(0, ImageDescriptor.DWORDS)
            .map(word -> bytes.getInt(at + Integer.BYTES * word))
            .toArray();
    try {
      return ImageDescriptor.decode(words)
          .filter(view -> region.get().contains(view.image().address() + view.image().bytes() - 1))
          .map(
              view ->
                  ImageItem.text(
                      view, Block.key(name), view.image().address() - region.get().address()))
          .map(item -> new Pointer(at, size, name, item));
    } catch (DescriptorException e) {
      return Optional.empty();
    }
  }

  private static <T> String option(String key, T value, T usual) {
    return value.equals(usual) ? "" : ", " + key + ": " + value;
  }
}
