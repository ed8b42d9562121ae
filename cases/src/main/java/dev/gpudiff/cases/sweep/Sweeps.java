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
                new LaneSweeps(families, 64).all(),
                new MaskSweeps(families, 32).all(),
                new MaskSweeps(families, 64).all(),
                OperandSweeps.all(families),
                FeedSweeps.all(families),
                DescriptorSweeps.all(),
                FormatSweeps.all(),
                FlowSweeps.all())
            .flatMap(List::stream)
            .flatMap(whole -> whole.cases().stream())
            .filter(piece -> isWanted.test("sweep/" + piece.name()))
            .toList()) {
      SweepText text = new SweepText(sweep);
      sweep.parts().forEach(part -> part.write(text));
      int tuples = sweep.launch().tuples();
      cases.put(
          "sweep/" + sweep.name(),
          text.yaml(
              pool -> inputs.computeIfAbsent(List.of(pool, tuples), key -> pool.hex(tuples))));
    }
    return cases;
  }
}
