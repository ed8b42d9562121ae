package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.importer.PiglitSection.Setting;
import dev.gpudiff.isa.image.NumericKind;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An image or a sampler argument. A kernel gets a pointer to its descriptor, and after an image's
 * come HSA's numbers for its channel type and order, and its width.
 *
 * @param asBuffer the argument as if it were a buffer of its texels
 * @param items gives the descriptor's table for the name of that buffer's region
 */
record PiglitImage(String asBuffer, Function<String, String> items) {
  private static final Pattern HEAD =
      Pattern.compile("(\\d+)\\s+(?:sampler|image\\s+(\\w+))\\s+(.+)");
  private static final Pattern PROPERTY =
      Pattern.compile("\\b(image_\\w+|normalized_coords|addressing_mode|filter_mode)\\s+(\\w+)");

  /** A type's bits and kind as Vulkan names them. */
  private record ChannelType(int number, int bits, NumericKind kind) {}

  private static final Map<String, ChannelType> TYPES =
      Map.ofEntries(
          type("SNORM_INT8", 0, 8, NumericKind.SNORM),
          type("SNORM_INT16", 1, 16, NumericKind.SNORM),
          type("UNORM_INT8", 2, 8, NumericKind.UNORM),
          type("UNORM_INT16", 3, 16, NumericKind.UNORM),
          type("SIGNED_INT8", 8, 8, NumericKind.SINT),
          type("SIGNED_INT16", 9, 16, NumericKind.SINT),
          type("SIGNED_INT32", 10, 32, NumericKind.SINT),
          type("UNSIGNED_INT8", 11, 8, NumericKind.UINT),
          type("UNSIGNED_INT16", 12, 16, NumericKind.UINT),
          type("UNSIGNED_INT32", 13, 32, NumericKind.UINT),
          type("HALF_FLOAT", 14, 16, NumericKind.SFLOAT),
          type("FLOAT", 15, 32, NumericKind.SFLOAT));
  private static final Map<String, Integer> ORDERS = Map.of("R", 1, "RG", 3, "RGBA", 8);
  private static final Map<String, String> ADDRESS_MODES =
      Map.of(
          "NONE", "clamp-to-edge",
          "CLAMP_TO_EDGE", "clamp-to-edge",
          "CLAMP", "clamp-to-border",
          "REPEAT", "repeat",
          "MIRRORED_REPEAT", "mirrored-repeat");

  /** Reads an argument, if it is an image or a sampler. */
  static Optional<PiglitImage> of(Setting setting) {
    Matcher head = HEAD.matcher(setting.value());
    if (!head.matches()) {
      return Optional.empty();
    }
    Map<String, String> properties =
        PROPERTY
            .matcher(head.group(3))
            .results()
            .collect(
                Collectors.toMap(
                    each -> each.group(1),
                    each -> each.group(2).toUpperCase(Locale.ROOT),
                    (first, last) -> last));
    if (head.group(2) == null) {
      String sampler =
          "{sampler: {filter: %s, address: %s, unnormalized: %s}}"
              .formatted(
                  pick(properties, "filter_mode", Map.of("NEAREST", "nearest", "LINEAR", "linear")),
                  pick(properties, "addressing_mode", ADDRESS_MODES),
                  pick(
                      properties,
                      "normalized_coords",
                      Map.of("0", true, "1", false, "FALSE", true, "TRUE", false)));
      // A sampler has no texels, so one byte stands in for them.
      return Optional.of(new PiglitImage(head.group(1) + " buffer uchar[1] 0", region -> sampler));
    }
    String type = pick(properties, "image_type", Map.of("2D", "2d"));
    ChannelType channel = pick(properties, "image_channel_data_type", TYPES);
    int order = pick(properties, "image_channel_order", ORDERS);
    String format =
        Objects.requireNonNull(properties.get("image_channel_order"))
                .replaceAll(".", "$0" + channel.bits)
            + "_"
            + channel.kind;
    int width = side(setting, properties, "image_width");
    int height = side(setting, properties, "image_height");
    String values = PROPERTY.matcher(head.group(3)).replaceAll("").strip();
    return Optional.of(
        new PiglitImage(
            "%s buffer %s[%d] %s".formatted(head.group(1), head.group(2), width * height, values),
            region ->
                "{image: %s, format: %s, type: %s, size: [%d, %d]}, %d, %d, %d"
                    .formatted(region, format, type, width, height, channel.number, order, width)));
  }

  private static int side(Setting setting, Map<String, String> properties, String key) {
    String given = properties.getOrDefault(key, "");
    if (!given.matches("[1-9]\\d{0,3}")) {
      throw setting.error("an image needs an " + key + " from 1 to 9999");
    }
    return Integer.parseInt(given);
  }

  private static <T> T pick(Map<String, String> properties, String key, Map<String, T> known) {
    T value = known.get(properties.getOrDefault(key, ""));
    if (value == null) {
      throw new NotImported(
          "its " + key + " is none of " + String.join(", ", new TreeSet<>(known.keySet())));
    }
    return value;
  }

  private static Map.Entry<String, ChannelType> type(
      String name, int number, int bits, NumericKind kind) {
    return Map.entry(name, new ChannelType(number, bits, kind));
  }
}
