package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** The quirks behind head's wrong bytes, and what became of their workarounds. */
record QuirkExcuse(List<Quirk> quirks, Sides sides) {
  /** Returns whether head is not to blame: each quirk has no workaround, or the user undid it. */
  boolean excusesHead() {
    return !quirks.isEmpty()
        && quirks.stream()
            .flatMap(quirk -> quirk.workaround().stream())
            .allMatch(workaround -> workaround.switches().stream().anyMatch(this::userUndid));
  }

  List<String> names() {
    return quirks.stream().map(Quirk::name).toList();
  }

  /** Returns a verdict's reason with these findings; for {@code quirk} they come first. */
  String addTo(Verdict verdict, String reason) {
    List<String> lines = new ArrayList<>();
    for (Quirk quirk : quirks) {
      lines.add("the quirk " + quirk.name() + " explains head's bytes: " + quirk.about());
      lines.add(quirk.workaround().map(this::fate).orElse("it has no workaround"));
    }
    lines.add(verdict == Verdict.QUIRK ? lines.size() : 0, reason);
    return String.join("\n", lines);
  }

  private String fate(Quirk.Workaround workaround) {
    List<String> broken =
        workaround.switches().stream()
            .filter(setting -> breaks(sides.head().info(), setting))
            .toList();
    if (broken.isEmpty()) {
      String switches = String.join(",", workaround.switches());
      return "head lacks a working workaround"
          + (switches.isEmpty() ? "" : " (" + switches + ")")
          + ": "
          + workaround.about();
    }
    boolean baseHasIt = broken.stream().anyMatch(setting -> !breaks(sides.base().info(), setting));
    return (baseHasIt ? "head lost the workaround (" : "both sides lack the workaround (")
        + broken.stream()
            .map(setting -> setting.substring(1) + (setting.startsWith("+") ? " is off" : " is on"))
            .collect(Collectors.joining(", "))
        + "): "
        + workaround.about();
  }

  /**
   * Only what the user typed counts. A commit that deletes a switch or turns it by default, and a
   * side that lists switches in its greeting, cannot excuse themselves.
   */
  private boolean userUndid(String setting) {
    return holds(Switches.defaults().names(), setting)
        && sides.head().usersSwitches().filter(set -> !holds(set.names(), setting)).isPresent();
  }

  /** Switches with names of another recompiler's say nothing of these. */
  private static boolean breaks(SideInfo side, String setting) {
    return !Collections.disjoint(side.switches(), Switches.defaults().names())
        && !holds(side.switches(), setting);
  }

  private static boolean holds(Collection<String> on, String setting) {
    return on.contains(setting.substring(1)) == setting.startsWith("+");
  }
}
