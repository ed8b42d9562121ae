package dev.gpudiff.harness.triage.export;

import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.results.FailureSignature;
import dev.gpudiff.results.SideResult.State;
import java.util.Arrays;
import java.util.List;

/** What shows, in the outcome of any module with the same bindings, that a fault is still there. */
public sealed interface Fault {
  /** Returns whether the failing device's outcome shows it. */
  boolean showsIn(Job job, Ending outcome);

  /** Returns whether a second device does with the same module what a right driver does. */
  boolean isAbsentFrom(Job job, Ending outcome);

  /**
   * Returns whether a module could show it with no driver at fault, by computing the wrong value or
   * by looping. Only a second device can then tell.
   */
  boolean needsWitness();

  /** An element that ends with one value where it should have another; neither is to be changed. */
  record WrongValue(int buffer, int offset, byte[] wanted, byte[] actual) implements Fault {
    @Override
    public boolean showsIn(Job job, Ending outcome) {
      return holds(job, outcome, actual);
    }

    @Override
    public boolean isAbsentFrom(Job job, Ending outcome) {
      return holds(job, outcome, wanted);
    }

    @Override
    public boolean needsWitness() {
      return true;
    }

    private boolean holds(Job job, Ending outcome, byte[] value) {
      int output =
          (int) job.buffers().stream().limit(buffer).filter(Resource.Buffer::output).count();
      return outcome instanceof Ending.Completed done
          && Arrays.equals(
              done.outputs().get(output), offset, offset + value.length, value, 0, value.length);
    }
  }

  /** A crash, a hang or a validation error, with the part of its message that stays. */
  record Misconduct(State state, String cause) implements Fault {
    static final List<State> STATES = List.of(State.CRASHED, State.HUNG, State.VALIDATION_ERROR);

    @Override
    public boolean showsIn(Job job, Ending outcome) {
      if (outcome instanceof Ending.Completed done) {
        return done.validationErrors().stream()
            .anyMatch(error -> is(State.VALIDATION_ERROR, error));
      }
      return (outcome instanceof Ending.Crashed crashed && is(State.CRASHED, crashed.detail()))
          || (outcome instanceof Ending.Hung hung && is(State.HUNG, hung.detail()));
    }

    @Override
    public boolean isAbsentFrom(Job job, Ending outcome) {
      return outcome instanceof Ending.Completed;
    }

    @Override
    public boolean needsWitness() {
      return state == State.HUNG;
    }

    private boolean is(State seen, String detail) {
      return seen == state
          && FailureSignature.causeOf(seen, detail).equals(FailureSignature.causeOf(seen, cause));
    }
  }
}
