package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.judge.InputSets;
import dev.gpudiff.harness.judge.Judge;
import dev.gpudiff.harness.judge.Judgement;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.results.CodeCoverage;
import dev.gpudiff.results.Standing;
import dev.gpudiff.results.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tries a pair on each of its sets of inputs, until one fails. */
final class SetTrials {
  private SetTrials() {}

  /** Returns the trial of the set that decides, with the result of them all. */
  static Trial judge(Bench bench, Sides sides, InputSets inputs) {
    long start = System.nanoTime();
    List<Trial> trials = new ArrayList<>();
    for (InputSets.Entry set : inputs.sets()) {
      Trial trial = bench.judge(Oracle.of(set.subject()), sides);
      trials.add(trial);
      if (trial.result().standing() == Standing.FAILED || !trial.problems().isEmpty()) {
        break;
      }
    }
    List<Judgement> judgements = trials.stream().map(Trial::judgement).toList();
    int deciding = Judge.decidingSet(judgements.stream().map(Judgement::verdict).toList());
    Trial worst = trials.get(deciding);
    CodeCoverage coverage = inputs.coverage(judgements);
    Verdict verdict = Judge.ofCoverage(worst.result().verdict(), inputs.missesTheChange(coverage));
    String reason =
        verdict == worst.result().verdict()
            ? worst.result().reason()
            : "none of head's new or altered code ran";
    return new Trial(
        bench,
        sides,
        worst.baseBuild(),
        worst.build(),
        worst.judgement(),
        worst
            .result()
            .ofAllSets(
                verdict, sides.standing(verdict), reason, coverage, Bench.secondsSince(start)),
        trials.stream().flatMap(trial -> trial.notes().stream()).limit(1).toList(),
        trials.stream().flatMap(trial -> trial.problems().stream()).toList(),
        Optional.of(inputs.sets().get(deciding))
            .filter(set -> worst.result().standing() == Standing.FAILED)
            .map(set -> set.sideFile().get())
            .filter(text -> !text.isEmpty()));
  }
}
