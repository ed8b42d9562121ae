package dev.gpudiff.harness.side.pair;

import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** Writes the side file that gives a pair one set of inputs, and no other. */
final class SideFileText {
  private static final int BYTES_IN_A_LINE = 48;

  private SideFileText() {}

  /** Leaves out the buffers that are as the seed makes them, so that the file stays small. */
  static String of(
      DataSet data,
      Launch start,
      Launch launch,
      PlainModule base,
      PlainModule head,
      Inputs inputs) {
    List<String> lines = new ArrayList<>(List.of("format: 1", "search: false"));
    lines.add("seed: " + inputs.seed());
    inputs
        .entry()
        .ifPresent(entry -> lines.add("entry: '" + entry.text().replace("'", "''") + "'"));
    if (inputs.groups().isPresent() || base.workgroup().equals(head.workgroup())) {
      lines.add("groups: " + launch.groups());
    }
    List<String> constants =
        base.shader().constants().stream()
            .filter(constant -> launch.specialization().containsKey(constant.id()))
            .map(
                each ->
                    each.id()
                        + ": "
                        + value(each, launch.specialization().getOrDefault(each.id(), 0)))
            .distinct()
            .toList();
    if (!constants.isEmpty()) {
      lines.add("specialization: {" + String.join(", ", constants) + "}");
    }
    if (launch.pushConstants().length > 0) {
      lines.add("push-constants:");
      lines.addAll(hex("  ", launch.pushConstants()));
    }
    List<String> buffers = new ArrayList<>();
    for (int i = 0; i < data.buffers().size(); i++) {
      DataSet.Buffer buffer = data.buffers().get(i);
      byte[] content = launch.buffers().get(i).content();
      if (buffer.slot().element() == 0) {
        buffers.add("  '%s.%s':".formatted(buffer.slot().set(), buffer.slot().binding()));
        buffers.add("    size: " + content.length);
        if (data.given(buffer).isPresent()
            || !Arrays.equals(content, start.buffers().get(i).content())) {
          buffers.addAll(hex("    ", content));
        }
      }
    }
    if (!buffers.isEmpty()) {
      lines.add("buffers:");
      lines.addAll(buffers);
    }
    if (!base.shader().opaques().isEmpty() && !inputs.equals(Inputs.NONE)) {
      lines.add("# If your own side file has 'images', copy them here.");
    }
    return String.join("\n", lines) + "\n";
  }

  private static String value(ShaderInterface.Constant constant, int bits) {
    return constant.type().kind() == DataType.Kind.BOOL
        ? Boolean.toString(bits != 0)
        : Filler.elementType(constant.type()).format(bits);
  }

  private static List<String> hex(String indent, byte[] bytes) {
    List<String> lines = new ArrayList<>(List.of(indent + "hex: |"));
    for (int at = 0; at < bytes.length; at += BYTES_IN_A_LINE) {
      int end = Math.min(bytes.length, at + BYTES_IN_A_LINE);
      lines.add(indent + "  " + HexFormat.of().formatHex(bytes, at, end));
    }
    return lines;
  }
}
