package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.isa.Dim3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The YAML of a case that runs a compiled kernel. */
final class KernelCaseText {
  private final CaseText text;
  private final List<String> memory = new ArrayList<>();
  private final List<String> arguments = new ArrayList<>();
  private final List<String> expectations = new ArrayList<>();

  KernelCaseText(String about, String object, String kernel, Dim3 workgroup, Dim3 groups) {
    text = head(about, object, kernel, workgroup, groups);
  }

  /** Returns the keys that every kernel's case starts with. */
  static CaseText head(String about, String object, String kernel, Dim3 workgroup, Dim3 groups) {
    return new CaseText(about)
        .set("object", CaseText.quote(object))
        .set("kernel", CaseText.quote(kernel))
        .size("workgroup", workgroup)
        .size("groups", groups);
  }

  void set(String key, Object value) {
    text.set(key, value);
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

  /**
   * Adds a region as the next argument, through a table if there are items that describe it.
   *
   * @param descriptor gives the items for the region's name
   */
  void buffer(String fields, Optional<Function<String, String>> descriptor) {
    if (descriptor.isEmpty()) {
      buffer(fields);
      return;
    }
    String region = "arg" + arguments.size();
    memory.add(region + ": {" + fields + "}");
    memory.add(region + "-descriptor: {table: [" + descriptor.get().apply(region) + "]}");
    argument("address: " + region + "-descriptor");
  }

  /** Says what the last buffer must hold. */
  void expect(String fields) {
    expectations.add("arg" + (arguments.size() - 1) + ": {" + fields + "}");
  }

  /** Ends the case, and returns it. */
  String finish() {
    return text.block("memory", memory)
        .block("args", arguments)
        .block("expect", expectations)
        .toString();
  }
}
