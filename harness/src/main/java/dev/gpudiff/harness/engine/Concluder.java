package dev.gpudiff.harness.engine;

import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import java.util.Optional;

/**
 * The one way to end a run or a merge: applies the baseline and the gate, and saves the results.
 */
public record Concluder(Gate gate, Optional<BaselineFile> baseline) {
  /** Judges results, and writes them to the folder if there is one. A failed write is exit 3. */
  public Conclusion conclude(RunResults results, Optional<ResultFolder> folder) {
    Conclusion conclusion =
        baseline
            .map(file -> file.judge(results, gate))
            .orElseGet(() -> Conclusion.of(results, gate));
    return withTrouble(conclusion, folder.flatMap(target -> target.save(conclusion)));
  }

  /** Judges again, if something went wrong after the first time. */
  public Conclusion withTrouble(Conclusion conclusion, Optional<String> trouble) {
    return trouble
        .map(conclusion.run()::withProblem)
        .map(run -> new Conclusion(run, gate.decide(run), conclusion.improved()))
        .orElse(conclusion);
  }
}
