package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.format.CaseReader;
import dev.gpudiff.isa.Dim3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The YAML of a case that runs a compiled kernel. */
final class KernelCaseText {
  private final List<String> head = new ArrayList<>();
  private final List<String> memory = new ArrayList<>();
  private final List<String> arguments = new ArrayList<>();
  private final List<String> expectations = new ArrayList<>();

  KernelCaseText(String about, String object, String kernel, Dim3 workgroup, Dim3 groups) {
    set("format", CaseReader.FORMAT);
    set("about", quote(about));
    set("object", quote(object));
    set("kernel", quote(kernel));
    set("workgroup", List.of(workgroup.x(), workgroup.y(), workgroup.z()));
    set("groups", List.of(groups.x(), groups.y(), groups.z()));
  }

  void set(String key, Object value) {
    head.add(key + ": " + value);
  }

  /** Adds the next argument; {@code fields} is a flow mapping without its braces. */
  void argument(String fields) {
    arguments.add("- {" + fields + "}");
  }

  /** Adds a region, and its address as the next argument. */
  void buffer(String fields) {
    String region = "arg" + arguments.size();
    memory.add(region + ": {" + fields + "}");
    argument("address: " + region);
  }

  /** Says what the last buffer must hold. */
  void expect(String fields) {
    expectations.add("arg" + (arguments.size() - 1) + ": {" + fields + "}");
  }

  @Override
  public String toString() {
    return String.join("\n", head)
        + "\n"
        + block("memory", memory)
        + block("args", arguments)
        + block("expect", expectations);
  }

  static String quote(String text) {
    return text.codePoints()
        .mapToObj(
            character ->
                character >= ' ' && character <= '~' && character != '"' && character != '\\'
                    ? Character.toString(character)
                    : "\\U%08x".formatted(character))
        .collect(Collectors.joining("", "\"", "\""));
  }

  private static String block(String key, List<String> lines) {
    return lines.isEmpty() ? "" : key + ":\n  " + String.join("\n  ", lines) + "\n";
  }
}
