package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.recompiler.Change;
import dev.gpudiff.recompiler.Changes;
import dev.gpudiff.recompiler.Switches;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** One switch, thrown on or off. */
public record Setting(String name, boolean on) {
  /** Returns the switches of a side of this build, given the names that are on. */
  static Switches switches(Collection<String> on) {
    return applied(
        Switches.none(),
        leaves().stream().map(name -> new Setting(name, on.contains(name))).toList());
  }

  /** Returns what must be thrown to get from some switches to others. */
  static List<Setting> between(Switches from, Switches to) {
    return leaves().stream()
        .filter(name -> from.isOn(name) != to.isOn(name))
        .map(name -> new Setting(name, to.isOn(name)))
        .toList();
  }

  static Switches applied(Switches start, List<Setting> settings) {
    Switches switches = start;
    for (Setting setting : settings) {
      switches = switches.with(setting.name, setting.on);
    }
    return switches;
  }

  /** Spells switches as a side for the command line. */
  static String side(Switches switches) {
    return between(Switches.none(), switches).stream()
        .map(setting -> "," + setting)
        .collect(Collectors.joining("", "builtin:none", ""));
  }

  private static List<String> leaves() {
    return Changes.withRules().stream()
        .filter(change -> change.rules().isEmpty())
        .map(Change::name)
        .toList();
  }

  @Override
  public String toString() {
    return (on ? "+" : "-") + name;
  }
}
