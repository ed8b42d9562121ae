package dev.gpudiff.cases.format;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.FloatMode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes the YAML of a case, key by key. */
public final class CaseText {
  private static final int WORDS_PER_LINE = 8;
  private static final int BYTES_PER_LINE = 32;

  private final StringBuilder text = new StringBuilder();

  /** Starts with the format's version and what the case is about. */
  public CaseText(String about) {
    set("format", CaseReader.FORMAT).set("about", quote(about));
  }

  /** Adds a key whose value prints as YAML. */
  public CaseText set(String key, Object value) {
    text.append(key).append(": ").append(value).append('\n');
    return this;
  }

  /** Adds a size along x, y and z. */
  public CaseText size(String key, Dim3 size) {
    return set(key, List.of(size.x(), size.y(), size.z()));
  }

  /** Adds a list of dwords. */
  public CaseText words(String key, List<Integer> words) {
    text.append(key).append(": [");
    for (int i = 0; i < words.size(); i++) {
      text.append(i % WORDS_PER_LINE == 0 ? "\n  0x" : " 0x");
      text.append(HexFormat.of().toHexDigits(words.get(i))).append(',');
    }
    text.append("]\n");
    return this;
  }

  /** Adds all that a wave's registers hold when it starts. */
  public CaseText entry(EntryState entry) {
    FloatMode mode = entry.floatMode();
    return words("user-data", entry.userData())
        .set("system-sgprs", entry.systemSgprs().stream().map(CaseText::keyOf).toList())
        .set("local-ids", entry.localIds())
        .set(
            "float-mode",
            "{round: %s, round16-64: %s, denorm32: %s, denorm16-64: %s, ieee: %s, dx10-clamp: %s%s}"
                .formatted(
                    AssemblyForm.ROUNDINGS.get(mode.round32()),
                    AssemblyForm.ROUNDINGS.get(mode.round16And64()),
                    AssemblyForm.DENORMALS.get(mode.denorm32()),
                    AssemblyForm.DENORMALS.get(mode.denorm16And64()),
                    mode.ieee(),
                    mode.dx10Clamp(),
                    mode.fp16Overflow() ? ", fp16-overflow: true" : ""));
  }

  /** Adds a key with entries or list items below it, unless there are none. */
  public CaseText block(String key, List<String> entries) {
    if (!entries.isEmpty()) {
      text.append(key).append(":\n");
      entries.forEach(entry -> text.append(entry.indent(2)));
    }
    return this;
  }

  /** Adds a key whose value is assembly, unless there is none. */
  public CaseText code(String key, String assembly) {
    return assembly.isEmpty() ? this : set(key, "|\n" + assembly.indent(2).stripTrailing());
  }

  /**
   * Returns an entry of {@code parts}; {@code bytes} holds its {@code writes} or {@code expect}.
   */
  public static String part(String name, String assembly, String bytes) {
    return quote(name) + ":\n  code: |\n" + assembly.strip().indent(4) + bytes.indent(2);
  }

  /** Returns an entry of {@code memory} that puts bytes at an address. */
  public static String region(String name, long base, byte[] bytes) {
    List<String> lines = new ArrayList<>();
    lines.add(quote(name) + ":\n  base: 0x" + Long.toHexString(base) + "\n  hex: |");
    for (int at = 0; at < bytes.length; at += BYTES_PER_LINE) {
      lines.add(HexFormat.of().formatHex(bytes, at, Math.min(bytes.length, at + BYTES_PER_LINE)));
    }
    return String.join("\n    ", lines);
  }

  /** Returns whether 256 bytes may be given this {@code base}, and move no other region by that. */
  public static boolean isFreeBase(long address) {
    return AddressSpace.isFree(address);
  }

  /** Returns any text as a YAML string. */
  public static String quote(String text) {
    return text.codePoints()
        .mapToObj(
            character ->
                character >= ' ' && character <= '~' && character != '"' && character != '\\'
                    ? Character.toString(character)
                    : "\\U%08x".formatted(character))
        .collect(Collectors.joining("", "\"", "\""));
  }

  static String keyOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
