package dev.gpudiff.isa;

import java.util.List;
import java.util.Map;

/** How the operand of {@code s_version} is written: as an expression over predefined names. */
final class VersionSyntax {
  static final Map<String, Integer> NAMES =
      Map.of(
          "UC_VERSION_GFX7", 0,
          "UC_VERSION_GFX10", 4,
          "UC_VERSION_GFX11", 6,
          "UC_VERSION_GFX12", 9,
          "UC_VERSION_W64_BIT", 0x2000,
          "UC_VERSION_W32_BIT", 0x4000,
          "UC_VERSION_MDP_BIT", 0x8000);

  private VersionSyntax() {}

  static String print(int value) {
    if ((value & 0x1f00) != 0) {
      return ConstantSyntax.hex(value);
    }
    String text = name(value & 0xff);
    for (int flag : List.of(0x2000, 0x4000, 0x8000)) {
      if ((value & flag) != 0) {
        text = (text.contains("|") ? "(" + text + ")" : text) + "|" + name(flag);
      }
    }
    return text;
  }

  private static String name(int value) {
    return NAMES.entrySet().stream()
        .filter(entry -> entry.getValue() == value)
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(Integer.toString(value));
  }
}
