package dev.gpudiff.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How the unified format of a typed buffer access is written. */
final class BufferFormatSyntax {
  private static final String PREFIX = "BUF_FMT_";
  private static final String DATA_PREFIX = "BUF_DATA_FORMAT_";
  private static final String NUMBER_PREFIX = "BUF_NUM_FORMAT_";
  private static final List<String> NAMES = names();

  static final Modifier MODIFIER =
      Modifier.valued(
              "format",
              Field.FORMAT,
              1,
              value ->
                  value < NAMES.size() ? "[" + NAMES.get(value) + "]" : Integer.toString(value),
              BufferFormatSyntax::read)
          .optional();

  private BufferFormatSyntax() {}

  /** The formats are numbered layout by layout, each with the number types that it has. */
  private static List<String> names() {
    List<String> all = List.of("UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "FLOAT");
    List<String> names = new ArrayList<>(List.of(PREFIX + "INVALID"));
    for (String layout :
        ("8 16 8_8 32 16_16 10_11_11 11_11_10 10_10_10_2 2_10_10_10 8_8_8_8 32_32 16_16_16_16"
                + " 32_32_32 32_32_32_32")
            .split(" ", -1)) {
      boolean hasFloat = !layout.startsWith("8") && !layout.contains("10_10");
      for (String type : all.subList(layout.startsWith("32") ? 4 : 0, hasFloat ? 7 : 6)) {
        names.add(PREFIX + layout + "_" + type);
      }
    }
    return List.copyOf(names);
  }

  private static int read(Cursor cursor) {
    if (!cursor.accept("[")) {
      return cursor.integer("format", 0, 127);
    }
    String layout = "8";
    String type = "UNORM";
    String name;
    do {
      name = cursor.name().toUpperCase(Locale.ROOT);
      if (name.startsWith(DATA_PREFIX)) {
        layout = name.substring(DATA_PREFIX.length());
      } else if (name.startsWith(NUMBER_PREFIX)) {
        type = name.substring(NUMBER_PREFIX.length());
      } else {
        break;
      }
      name = PREFIX + layout + "_" + type;
    } while (cursor.accept(","));
    if (!NAMES.contains(name)) {
      throw cursor.error("unknown format '" + name + "'" + Spelling.hint(name, NAMES));
    }
    cursor.expect("]");
    return NAMES.indexOf(name);
  }
}
