package dev.gpudiff.harness.cli;

import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import java.util.Optional;

/** Ends a run or a merge: applies the baseline and the gate, and saves the results. */
record Referee(Gate gate, Optional<BaselineFile> baseline) {
  Referee trustingPasted(boolean trust) {
    return new Referee(
        new Gate(gate.strict(), gate.modules(), gate.requiredDrivers(), trust), baseline);
  }

  Conclusion conclude(RunResults results, Optional<ResultFolder> folder) {
    Conclusion conclusion =
        baseline
            .map(file -> file.judge(results, gate))
            .orElseGet(() -> Conclusion.of(results, gate));
    return withTrouble(conclusion, folder.flatMap(target -> target.save(conclusion)));
  }

  /** Judges again, if something went wrong after the first time. */
  Conclusion withTrouble(Conclusion conclusion, Optional<String> trouble) {
    return trouble
        .map(conclusion.run()::withProblem)
        .map(run -> new Conclusion(run, gate.decide(run), conclusion.improved()))
        .orElse(conclusion);
  }
}
