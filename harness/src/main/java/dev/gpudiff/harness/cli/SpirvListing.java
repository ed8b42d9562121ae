package dev.gpudiff.harness.cli;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.Patch;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.spirv.SpirvTools;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Modules as text. */
final class SpirvListing {
  private static final Pattern NUMERIC_ID = Pattern.compile("(%|_struct_)\\d+ *");
  private static final int CONTEXT_LINES = 2;
  private static final int FEW_LINES = 8;

  private SpirvListing() {}

  /** Lists a module, even an invalid one. */
  static List<String> of(Recompilation answer) {
    if (answer instanceof Recompilation.Unsupported unsupported) {
      return List.of("; unsupported: " + unsupported.reason());
    }
    return of(((Recompilation.Compiled) answer).spirv());
  }

  static List<String> of(int[] module) {
    List<String> lines = new ArrayList<>(List.of("; " + module.length + " words"));
    SpirvTools.validate(module).stream()
        .flatMap(String::lines)
        .forEach(line -> lines.add("; INVALID: " + line));
    try {
      lines.addAll(SpirvTools.disassemble(module).lines().toList());
    } catch (IllegalArgumentException e) {
      lines.add("; cannot be listed: " + e.getMessage());
    }
    return lines;
  }

  static List<String> difference(Recompilation base, Recompilation head) {
    return difference("base", of(base), "head", of(head));
  }

  /**
   * Returns a unified diff of two listings, of SPIR-V or IR. One instruction more can renumber all
   * after it, so ids count only where few lines differ.
   */
  static List<String> difference(
      String beforeName, List<String> before, String afterName, List<String> after) {
    if (before.equals(after)) {
      return List.of("; identical");
    }
    Patch<String> withoutIds =
        DiffUtils.diff(withoutIds(before), withoutIds(after), new MyersDiffWithLinearSpace<>());
    Patch<String> patch =
        withoutIds.getDeltas().isEmpty() || newLines(before, after) <= FEW_LINES
            ? DiffUtils.diff(before, after, new MyersDiffWithLinearSpace<>())
            : withoutIds;
    for (var delta : patch.getDeltas()) {
      var source = delta.getSource();
      var target = delta.getTarget();
      source.setLines(before.subList(source.getPosition(), source.last() + 1));
      target.setLines(after.subList(target.getPosition(), target.last() + 1));
    }
    return removalsFirst(
        UnifiedDiffUtils.generateUnifiedDiff(beforeName, afterName, before, patch, CONTEXT_LINES));
  }

  private static long newLines(List<String> before, List<String> after) {
    Set<String> old = Set.copyOf(before);
    return after.stream().filter(line -> !old.contains(line)).count();
  }

  /** The linear-space algorithm interleaves the two sides of a changed stretch. */
  private static List<String> removalsFirst(List<String> diff) {
    List<String> ordered = new ArrayList<>();
    List<String> additions = new ArrayList<>();
    for (String line : diff) {
      if (line.startsWith("+")) {
        additions.add(line);
        continue;
      }
      if (!line.startsWith("-")) {
        ordered.addAll(additions);
        additions.clear();
      }
      ordered.add(line);
    }
    ordered.addAll(additions);
    return ordered;
  }

  private static List<String> withoutIds(List<String> lines) {
    return lines.stream().map(line -> NUMERIC_ID.matcher(line.strip()).replaceAll("%")).toList();
  }
}
