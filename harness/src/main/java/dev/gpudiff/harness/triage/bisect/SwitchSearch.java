package dev.gpudiff.harness.triage.bisect;

import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.triage.Reading;
import dev.gpudiff.harness.triage.Reading.Kind;
import dev.gpudiff.recompiler.Switches;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Finds the fewest switches that a failure needs. Most switches leave a small case's module as it
 * is, and a module that was seen before is not dispatched again.
 */
final class SwitchSearch {
  private record Seen(Build build, Kind kind) {}

  private final Function<Switches, Build> builder;
  private final Function<Build, Reading> test;
  private final int repeats;
  private final List<Seen> seen = new ArrayList<>();

  /** Takes how many good readings make a module good. */
  SwitchSearch(Function<Switches, Build> builder, Function<Build, Reading> test, int repeats) {
    this.builder = builder;
    this.test = test;
    this.repeats = repeats;
  }

  boolean isGood(Switches switches) {
    return kindOf(switches) == Kind.GOOD;
  }

  /** Searches the settings between a good side and a bad one, and favours the suspect. */
  SwitchSet from(Switches good, Switches bad, Optional<String> suspect) {
    Predicate<List<Setting>> suffice = some -> kindOf(Setting.applied(good, some)) == Kind.BAD;
    List<Setting> suspectFirst =
        Setting.between(good, bad).stream()
            .sorted(Comparator.comparing(each -> !suspect.equals(Optional.of(each.name()))))
            .toList();
    List<Setting> fewest =
        suspectFirst.stream()
            .map(List::of)
            .filter(suffice)
            .findFirst()
            .orElseGet(() -> withoutIdle(suspectFirst, suffice));
    return new SwitchSet(fewest, Setting.side(good), Setting.side(Setting.applied(good, fewest)));
  }

  /** One setting may be needed only while another is there, so this goes on until none can go. */
  private static List<Setting> withoutIdle(List<Setting> all, Predicate<List<Setting>> suffice) {
    List<Setting> needed = all;
    for (int index = all.size() - 1; index >= 0; index--) {
      List<Setting> rest = new ArrayList<>(needed);
      rest.remove(index);
      if (suffice.test(rest)) {
        needed = rest;
      }
    }
    return needed.size() < all.size() ? withoutIdle(needed, suffice) : all;
  }

  private Kind kindOf(Switches switches) {
    Build build = builder.apply(switches);
    for (Seen earlier : seen) {
      if (earlier.build().isIdenticalTo(build)) {
        return earlier.kind();
      }
    }
    Kind kind = Kind.GOOD;
    for (int reading = 0; reading < repeats && kind == Kind.GOOD; reading++) {
      kind = test.apply(build).kind();
    }
    seen.add(new Seen(build, kind));
    return kind;
  }
}
