package dev.gpudiff.recompiler;

import dev.gpudiff.isa.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which changes and rules are on. A change with rules is on when any of them is. */
public final class Switches {
  private final Set<String> on;

  private Switches(Set<String> on) {
    this.on = Set.copyOf(on);
  }

  /** Returns what the recompiler ships with. */
  public static Switches defaults() {
    return of(Change::onByDefault);
  }

  /** Returns no optimizations; workarounds and lowerings stay. */
  public static Switches none() {
    return of(change -> change.onByDefault() && change.kind() != Change.Kind.OPTIMIZATION);
  }

  /**
   * Returns these switches with one rule, or one change and all its rules, set.
   *
   * @throws IllegalArgumentException if there is no such name; the message is for users
   */
  public Switches with(String name, boolean isOn) {
    Set<String> changed = new HashSet<>(on);
    leaves(named(name)).forEach(isOn ? changed::add : changed::remove);
    return new Switches(changed);
  }

  /** Returns whether a change or a rule is on. */
  public boolean isOn(String name) {
    return on.contains(name) || leaves(named(name)).anyMatch(on::contains);
  }

  /** Returns the names that are on, a change with rules by its rules. */
  public SortedSet<String> names() {
    return new TreeSet<>(on);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Switches switches && on.equals(switches.on);
  }

  @Override
  public int hashCode() {
    return on.hashCode();
  }

  @Override
  public String toString() {
    return String.join(",", names());
  }

  private static Switches of(Predicate<Change> isOn) {
    return new Switches(
        Changes.all().stream().filter(isOn).flatMap(Switches::leaves).collect(Collectors.toSet()));
  }

  private static Stream<String> leaves(Change change) {
    return change.rules().isEmpty()
        ? Stream.of(change.name())
        : change.rules().stream().map(Change::name);
  }

  private static Change named(String name) {
    List<Change> known = Changes.withRules();
    return known.stream()
        .filter(change -> change.name().equals(name))
        .findAny()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "there is no change '"
                        + name
                        + "'; "
                        + Spelling.closest(name, known.stream().map(Change::name).toList())
                            .map(near -> "did you mean '" + near + "'?")
                            .orElse("'gpudiff changes' lists them")));
  }
}
