package dev.gpudiff.harness.judge;

import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the runs of one module into an observation. It keeps few outputs, however many runs. */
public final class Observer {
  /** A second loss confirms the first; more would only cost time, or a GPU. */
  private static final int MOST_LOSSES = 2;

  private static final int MOST_VALIDATION_ERRORS = 8;

  private record Note(State state, String detail) {}

  private final Oracle oracle;
  private final BitSet wrong = new BitSet();
  private final BitSet varying = new BitSet();
  private final BitSet frequent = new BitSet();
  private final Set<String> validationErrors = new LinkedHashSet<>();
  private byte[] changes = new byte[0];
  private int[] lastChanges = new int[0];
  private List<Mismatch> mismatches = List.of();
  private Optional<Output> first = Optional.empty();
  private Optional<Output> latest = Optional.empty();
  private Optional<Output> unlikeFirst = Optional.empty();
  private @Nullable String hash;
  private Optional<Note> loss = Optional.empty();

  /** Why it cannot be run, or run again. */
  private Optional<Note> obstacle = Optional.empty();

  private int runs;
  private int changedRuns;
  private int wrongRuns;
  private int losses;
  private int excused;

  public Observer(Oracle oracle) {
    this.oracle = oracle;
  }

  /** Returns how many dispatches it has been told of. */
  public int runs() {
    return runs;
  }

  /** Returns whether another dispatch could tell more. */
  public boolean canGoOn() {
    return obstacle.isEmpty() && losses < MOST_LOSSES;
  }

  /** Returns whether every dispatch so far gave one and the same output, which is right. */
  public boolean isSpotless() {
    return first.isPresent() && obstacle.isEmpty() && wrongRuns == 0 && varying.isEmpty();
  }

  /** Takes note of a dispatch that did not complete. */
  public void miss(Ending ending) {
    if (ending instanceof Ending.Refused || ending instanceof Ending.Unavailable) {
      stop(ending instanceof Ending.Refused ? State.UNSUPPORTED : State.NOT_RUN, ending.why());
    } else {
      runs++;
      lose(ending instanceof Ending.Hung ? State.HUNG : State.CRASHED, ending.why());
    }
  }

  /** Takes a completed dispatch's output, which it then owns, and its validation errors. */
  public void take(Output output, List<String> errors) {
    runs++;
    errors.stream()
        .filter(error -> validationErrors.size() < MOST_VALIDATION_ERRORS)
        .forEach(validationErrors::add);
    String absence = oracle.info().absence();
    if (output.has(Layout.Status.LOOP_CUT) && !oracle.ends()) {
      lose(State.HUNG, "the driver cut a loop short, and " + absence);
    } else if (output.has(Layout.Status.LOOP_CUT)) {
      stop(State.CUT_SHORT, "the driver's loop limit cut a loop short");
    } else if (output.has(Layout.Status.WILD_JUMP)) {
      String place = absence.isEmpty() ? "" : " (the reference: " + absence + ")";
      stop(
          State.UNSUPPORTED,
          "a wave reached code that was not translated, or a descriptor that was not foreseen"
              + place);
    } else if (!isRight(oracle.withoutScratch(output)) || !errors.isEmpty()) {
      wrongRuns++;
    }
  }

  private boolean isRight(Output output) {
    int excusedNow = oracle.excuse(output);
    latest.ifPresent(previous -> noteChanges(previous.differing(output), output));
    latest = Optional.of(output);
    if (first.isEmpty()) {
      first = latest;
      hash = output.sha256();
      excused = excusedNow;
    }
    Oracle.Errors errors = oracle.check(output);
    wrong.or(errors.bytes());
    if (mismatches.isEmpty()) {
      mismatches = errors.sample();
    }
    return errors.bytes().isEmpty();
  }

  private void noteChanges(BitSet changed, Output output) {
    if (!changed.isEmpty() && unlikeFirst.isEmpty()) {
      unlikeFirst = Optional.of(output);
      changes = new byte[output.bytes().length + 1];
      lastChanges = new int[changes.length];
    }
    changed.stream().forEach(index -> lastChanges[index] = runs);
    varying.or(changed);
    changedRuns += ByteSets.minus(changed, oracle.chanceBytes()).isEmpty() ? 0 : 1;
    ByteSets.minus(changed, frequent).stream()
        .forEach(
            index ->
                frequent.set(index, ++changes[index] == Observation.Variation.FREQUENT_CHANGES));
  }

  private void lose(State state, String detail) {
    losses++;
    wrongRuns++;
    loss = loss.or(() -> Optional.of(new Note(state, detail)));
  }

  /** Takes note that it cannot be run, or run again. */
  public void stop(State state, String detail) {
    obstacle = Optional.of(new Note(state, detail));
  }

  /** Returns all that it has been told, of a side that made this module. */
  public Observation observation(@Nullable ModuleInfo module) {
    Note worst = worst();
    SideResult result =
        new SideResult(
            worst.state(),
            oracle.subject().disclose(worst.detail()),
            module,
            runs,
            wrongRuns,
            hash,
            false,
            wrong.cardinality(),
            mismatches,
            null,
            null);
    return new Observation(
        result,
        first,
        (BitSet) wrong.clone(),
        new Observation.Variation(
            (BitSet) varying.clone(),
            (BitSet) frequent.clone(),
            changedRuns,
            streak(),
            unlikeFirst),
        excused);
  }

  private Optional<Observation.Streak> streak() {
    BitSet held = new BitSet();
    varying.stream()
        .filter(index -> runs - lastChanges[index] >= Observation.Streak.RUNS)
        .forEach(held::set);
    return latest.filter(output -> !held.isEmpty()).map(last -> new Observation.Streak(held, last));
  }

  private Note worst() {
    if (loss.isPresent()) {
      return loss.get();
    }
    if (!validationErrors.isEmpty()) {
      return new Note(State.VALIDATION_ERROR, String.join("\n", validationErrors));
    }
    if (!wrong.isEmpty()) {
      return new Note(State.WRONG, "");
    }
    // A device that was retired between two runs takes nothing from the first.
    return obstacle
        .filter(note -> first.isEmpty() || note.state() != State.NOT_RUN)
        .orElse(new Note(first.isPresent() ? State.RIGHT : State.NOT_RUN, ""));
  }
}
