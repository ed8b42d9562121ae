package dev.gpudiff.cases.sweep;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The built-in cases that are generated from the opcode table. */
public final class Sweeps {
  private Sweeps() {}

  /** Returns each case's YAML by its name, which starts with {@code sweep/}. */
  public static SortedMap<String, String> all() {
    return named(name -> true);
  }

  /** Returns those whose names are wanted, and writes no other. */
  public static SortedMap<String, String> named(Predicate<String> isWanted) {
    Families families = new Families();
    Map<List<?>, String> inputs = new HashMap<>();
    SortedMap<String, String> cases = new TreeMap<>();
    for (Sweep sweep :
        Stream.of(
                OpcodeSweeps.all(families),
                new ModifierSweeps(families).all(),
                ModeSweeps.all(families),
                new LaneSweeps(families, 32).all(),
                new LaneSweeps(families, 64).all())
            .flatMap(List::stream)
            .flatMap(whole -> whole.parts().stream())
            .filter(part -> isWanted.test("sweep/" + part.name()))
            .toList()) {
      CaseText text = new CaseText(sweep);
      sweep.operations().forEach(operation -> new OperationWriter(text, sweep, operation).write());
      cases.put(
          "sweep/" + sweep.name(),
          text.yaml(
              pool ->
                  inputs.computeIfAbsent(
                      List.of(pool, sweep.tuples()), key -> pool.hex(sweep.tuples()))));
    }
    return cases;
  }
}
