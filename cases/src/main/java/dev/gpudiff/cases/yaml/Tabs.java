package dev.gpudiff.cases.yaml;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** YAML forbids tabs as indentation, yet editors and disassemblers put them there. */
final class Tabs {
  private static final Pattern CODE_BLOCK = Pattern.compile("code:\\s+\\|[-+]?\\s*(#.*)?");
  private static final String INDENT = "  ";

  private Tabs() {}

  /**
   * Returns the same lines with spaces for the tabs that can only mean one thing: those before a
   * line of assembly, whose indentation means nothing, and all of a file that indents with tabs
   * alone.
   */
  static String expand(String text) {
    if (text.indexOf('\t') < 0) {
      return text;
    }
    List<String> lines = new ArrayList<>(text.lines().toList());
    BitSet code = codeLines(lines);
    boolean tabsAlone =
        IntStream.range(0, lines.size())
            .filter(index -> !code.get(index) && !lines.get(index).isBlank())
            .noneMatch(index -> lines.get(index).startsWith(" "));
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      String content = line.stripLeading();
      if (code.get(index)) {
        lines.set(index, INDENT + content);
      } else if (tabsAlone || content.isEmpty() || content.startsWith("#")) {
        lines.set(index, line.replace("\t", INDENT));
      } else {
        int indent = line.length() - content.length();
        lines.set(index, line.substring(0, indent) + content.replace("\t", INDENT));
      }
    }
    return String.join("\n", lines);
  }

  private static BitSet codeLines(List<String> lines) {
    BitSet code = new BitSet();
    boolean inside = false;
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      if (line.isEmpty() || Character.isWhitespace(line.charAt(0))) {
        code.set(index, inside);
      } else {
        inside = CODE_BLOCK.matcher(line).matches();
      }
    }
    return code;
  }
}
