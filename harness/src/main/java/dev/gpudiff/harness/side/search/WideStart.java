package dev.gpudiff.harness.side.search;

import dev.gpudiff.spirv.interpret.Chance;
import dev.gpudiff.spirv.interpret.Interpreter;
import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.interpret.Trace;
import java.util.List;
import java.util.Optional;

/**
 * A specialized workgroup has one invocation by default. A loop that the workgroup shares then has
 * hundreds of rounds, and if it asks to be unrolled, drivers take minutes over it.
 */
final class WideStart {
  /** The invocations that such a module gets at least. */
  static final int NARROWEST = 64;

  private static final int WIDTH = 128;
  private static final int LONG_LOOP = 64;
  private static final int WORTHWHILE_GAIN = 8;
  private static final long MOST_STEPS = 25_000_000;

  private WideStart() {}

  /** Returns the default inputs with a wide workgroup, if that is what shortens such loops. */
  static Optional<Launch> of(Search.Task task) {
    if (task.keepsStart() || task.headGroups().isPresent()) {
      return Optional.empty();
    }
    Specializable constants = Specializable.of(task.base());
    int id = constants.axes().get(0);
    return task.knobs().stream()
        .filter(knob -> knob.source() == Knob.SPECIALIZATION && knob.offsets()[0] == id)
        .findFirst()
        .flatMap(width -> widened(task, constants, width));
  }

  private static Optional<Launch> widened(Search.Task task, Specializable constants, Knob width) {
    Interpreter base = new Interpreter(task.base());
    Launch alone = task.start().withGroups(List.of(1, 1, 1));
    Trace narrow = base.run(alone, MOST_STEPS, Chance.USUAL);
    if (narrow.unrolledRounds() < LONG_LOOP || !narrow.workgroup().equals(List.of(1, 1, 1))) {
      return Optional.empty();
    }
    Draft draft = new Draft(alone, constants.defaults());
    draft.set(width, 0, WIDTH);
    Trace wide = base.run(draft.launch(), MOST_STEPS, Chance.USUAL);
    return Optional.of(draft.launch())
        .filter(
            launch ->
                wide.ended()
                    && wide.sharedBytes()
                        <= Math.max(Search.SURE_SHARED_BYTES, narrow.sharedBytes())
                    && wide.unrolledRounds() * WORTHWHILE_GAIN <= narrow.unrolledRounds());
  }
}
