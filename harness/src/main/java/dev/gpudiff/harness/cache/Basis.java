package dev.gpudiff.harness.cache;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a module depends on in the side that made it.
 *
 * @param side its fingerprint, or a name for all sides that differ only in their switches
 * @param switches for the second kind, the setting of each that was asked for
 */
public record Basis(String side, Map<String, Boolean> switches) {
  /** Returns what several modules of one side depend on together, if that is known of each. */
  public static Optional<Basis> common(List<Optional<Basis>> all) {
    if (all.stream().anyMatch(Optional::isEmpty)) {
      return Optional.empty();
    }
    List<Basis> bases = all.stream().map(Optional::orElseThrow).toList();
    Map<String, Boolean> asked = new HashMap<>();
    bases.forEach(each -> asked.putAll(each.switches));
    // One that asked for nothing in particular stands for the whole side, which covers the others.
    return bases.stream()
        .filter(each -> each.switches.isEmpty())
        .map(Basis::side)
        .filter(side -> !side.equals(ANY_SWITCHES))
        .findAny()
        .map(side -> new Basis(side, Map.<String, Boolean>of()))
        .or(() -> bases.stream().findAny().map(any -> new Basis(any.side, asked)));
  }

  /** The name of the built-in recompiler, whatever its switches that were not asked for. */
  public static final String ANY_SWITCHES = "builtin, with any other switches";
}
