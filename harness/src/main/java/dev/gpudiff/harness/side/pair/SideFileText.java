package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.cases.format.Values;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes the side file that gives a pair one set of inputs, and no other. */
final class SideFileText {
  private static final int BYTES_IN_A_LINE = 48;

  private SideFileText() {}

  static String of(DataSet data) {
    Inputs inputs = data.inputs();
    PlainModule first = data.modules().get(0);
    List<String> lines =
        new ArrayList<>(List.of("format: 1", "search: false", "seed: " + inputs.seed()));
    inputs.entry().ifPresent(entry -> lines.add("entry: " + CaseText.quote(entry.text())));
    if (first.undefined() != 0) {
      lines.add("undefined: " + first.undefined());
    }
    if (inputs.groups().isPresent()
        || data.modules().stream().allMatch(own -> own.workgroup().equals(first.workgroup()))) {
      lines.add("groups: " + data.groupCounts(first));
    }
    section(
        lines,
        "specialization",
        constants(data).entrySet().stream()
            .map(each -> each.getKey().id() + ": " + each.getValue())
            .distinct()
            .toList());
    section(lines, "push-constants", hex("", Dwords.toBytes(data.pushConstants())));
    section(
        lines,
        "buffers",
        IntStream.range(0, data.buffers().size())
            .boxed()
            .flatMap(index -> buffer(data, index).stream())
            .toList());
    section(lines, "images", data.textures().described());
    return String.join("\n", lines) + "\n";
  }

  private static void section(List<String> lines, String key, List<String> entries) {
    if (!entries.isEmpty()) {
      lines.add(key + ":");
      entries.forEach(entry -> lines.add("  " + entry));
    }
  }

  /** Returns the specialization constants that are set, with their values as text. */
  static Map<ShaderInterface.Constant, String> constants(DataSet data) {
    Map<ShaderInterface.Constant, String> values =
        new TreeMap<>(Comparator.comparingInt(ShaderInterface.Constant::id));
    for (PlainModule module : data.modules()) {
      for (ShaderInterface.Constant constant : module.shader().constants()) {
        Integer bits = module.specialization().get(constant.id());
        if (bits != null) {
          values.putIfAbsent(
              constant,
              constant.type().kind() == DataType.Kind.BOOL
                  ? Boolean.toString(bits != 0)
                  : Filler.elementType(constant.type()).format(bits));
        }
      }
    }
    return values;
  }

  /** Leaves out what the seed makes, and zeros at the end, so that the file stays small. */
  private static List<String> buffer(DataSet data, int index) {
    DataSet.Buffer buffer = data.buffers().get(index);
    Layout.Slot slot = buffer.slot();
    if (slot.element() > 0) {
      return List.of();
    }
    byte[] content = buffer.content();
    List<String> lines =
        new ArrayList<>(
            List.of(
                "'" + Inputs.namesOf(List.of(), slot.set(), slot.binding()).get(0) + "':",
                "  size: " + content.length));
    buffer.tolerance().ifPresent(node -> lines.add("  tolerance: " + node.flow(CaseText::quote)));
    if (!buffer.isAlone()) {
      data.given(buffer)
          .ifPresent(
              node -> copy(node.names(), data.inputs()).forEach(entry -> lines.add("  " + entry)));
    } else if (!data.isSeeded(index)) {
      int end = content.length;
      while (end > 0 && content[end - 1] == 0) {
        end--;
      }
      lines.add("  fill: 0");
      lines.addAll(hex("  ", Arrays.copyOf(content, end)));
    }
    return lines;
  }

  /**
   * Returns what a user's file says of a resource but for its size, with no need of other files.
   */
  static List<String> copy(Fields given, Inputs inputs) {
    return given.keys().stream()
        .filter(key -> !List.of("size", "length", "tolerance").contains(key))
        .map(
            key ->
                Values.KEYS.contains(key)
                    ? "hex: '"
                        + HexFormat.of()
                            .formatHex(Values.definite(key, given.get(key), inputs.folder()))
                        + "'"
                    : key + ": " + given.get(key).flow(CaseText::quote))
        .toList();
  }

  private static List<String> hex(String indent, byte[] bytes) {
    List<String> lines =
        new ArrayList<>(bytes.length == 0 ? List.of() : List.of(indent + "hex: |"));
    for (int at = 0; at < bytes.length; at += BYTES_IN_A_LINE) {
      int end = Math.min(bytes.length, at + BYTES_IN_A_LINE);
      lines.add(indent + "  " + HexFormat.of().formatHex(bytes, at, end));
    }
    return lines;
  }
}
