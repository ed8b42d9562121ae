package dev.gpudiff.harness.cli;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One instruction less renumbers all after it, which hides the operands that really changed. This
 * gives each instruction of a later listing the id that it had in an earlier one.
 */
final class Renumbering {
  private static final Pattern ID = Pattern.compile("%(\\w*_struct_)?\\d+\\b");
  private static final Pattern DEFINITION = Pattern.compile("^ *(" + ID + ") = ");

  private Renumbering() {}

  /** Returns the later listing. The ids of its new instructions end in a prime. */
  static List<String> like(List<String> earlier, List<String> later) {
    BitSet removed = new BitSet();
    BitSet added = new BitSet();
    for (var delta :
        DiffUtils.diff(shapes(earlier), shapes(later), new MyersDiffWithLinearSpace<>())
            .getDeltas()) {
      removed.set(delta.getSource().getPosition(), delta.getSource().last() + 1);
      added.set(delta.getTarget().getPosition(), delta.getTarget().last() + 1);
    }
    Map<String, String> earlierIds = new HashMap<>();
    int from = removed.nextClearBit(0);
    for (int to = added.nextClearBit(0); to < later.size(); to = added.nextClearBit(to + 1)) {
      Matcher before = DEFINITION.matcher(earlier.get(from));
      Matcher after = DEFINITION.matcher(later.get(to));
      if (before.find() && after.find()) {
        earlierIds.put(after.group(1), before.group(1));
      }
      from = removed.nextClearBit(from + 1);
    }
    return later.stream()
        .map(
            line ->
                ID.matcher(line)
                    .replaceAll(id -> earlierIds.getOrDefault(id.group(), id.group() + "'")))
        .toList();
  }

  private static List<String> shapes(List<String> lines) {
    return lines.stream().map(line -> ID.matcher(line).replaceAll("%")).toList();
  }
}
