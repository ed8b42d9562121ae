package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Part;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Output;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes what some parts of a case wrote into an output of the whole case. */
final class Subsets {
  private Subsets() {}

  /** Gives the absent parts the right bytes, and the code its own, where nothing hit them. */
  static Output lift(Oracle oracle, Case subset, Output output) {
    Case whole = oracle.guest();
    if (subset.parts().size() == whole.parts().size()) {
      return output;
    }
    Output start = new Output(subset.memory().bytes(), 0);
    Output origin = oracle.ideal();
    BitSet absent = start.differing(new Output(whole.memory().bytes(), 0));
    Set<String> present = subset.parts().stream().map(Part::name).collect(Collectors.toSet());
    whole.parts().stream()
        .filter(part -> !present.contains(part.name()))
        .flatMapToInt(Part::indices)
        .forEach(absent::set);
    absent.andNot(start.differing(output));
    absent.stream().forEach(index -> output.bytes()[index] = origin.bytes()[index]);
    // An absent part may be the one that faults.
    int faults = origin.faults() == 0 ? 0 : origin.faults() ^ Oracle.of(subset).origin().faults();
    return new Output(output.bytes(), output.status() ^ faults);
  }

  /** Joins the lifted outputs of dispatches that have no part in common. */
  static Output join(Oracle oracle, List<Output> outputs) {
    Output origin = oracle.ideal();
    Output joined = outputs.get(0);
    for (Output other : outputs.subList(1, outputs.size())) {
      byte[] bytes = joined.bytes();
      origin.differing(other).get(0, bytes.length).stream()
          .forEach(index -> bytes[index] = other.bytes()[index]);
      int departures = joined.status() ^ origin.faults() | other.status() ^ origin.faults();
      joined = new Output(bytes, departures ^ origin.faults());
    }
    return joined;
  }
}
