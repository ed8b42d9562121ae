package dev.gpudiff.spirv.specialize;

import dev.gpudiff.spirv.specialize.Arena.Field;
import java.util.function.IntToLongFunction;
import org.lwjgl.util.spvc.Spv;

/**
 * Runs a call with what is known of its arguments, changing nothing, to learn whether it has an
 * effect and what it returns. That decodes a known format, and finds the accesses it leaves idle.
 */
final class Trial {
  private final Arena arena;
  private final Constants constants;
  private final IntToLongFunction outside;
  private final IntToLongFunction inside = this::term;
  private int returned;

  Trial(Arena arena, Constants constants) {
    this.arena = arena;
    this.constants = constants;
    outside = constants::term;
  }

  /** Returns whether a call surely has no effect. Only then is there a {@link #result}. */
  boolean isIdle(int call) {
    return run(call, outside);
  }

  /** Returns the value of the call that was last tried, if it is known, and else none. */
  long result() {
    return knownOrNone(returned);
  }

  /** As {@link #result}, for a component of a vector. */
  long result(int component) {
    int vector = arena.definition(returned);
    boolean ofScalars =
        arena.opcode(vector) == Spv.SpvOpCompositeConstruct && 3 + component < arena.length(vector);
    return ofScalars ? knownOrNone(arena.word(vector, 3 + component)) : Term.NONE;
  }

  private boolean run(int call, IntToLongFunction arguments) {
    int argument = 4;
    for (int at = arena.definition(arena.word(call, 3)); ; at = next(at)) {
      switch (arena.opcode(at)) {
        case Spv.SpvOpFunctionParameter -> {
          long given = arguments.applyAsLong(arena.word(call, argument++));
          define(at, Term.isKnown(given) ? given : Term.NONE);
        }
        case Spv.SpvOpReturn, Spv.SpvOpReturnValue -> {
          returned = arena.length(at) > 1 ? arena.word(at, 1) : 0;
          return true;
        }
        case Spv.SpvOpNop,
            Spv.SpvOpFunction,
            Spv.SpvOpLabel,
            Spv.SpvOpSelectionMerge,
            Spv.SpvOpBranch,
            Spv.SpvOpBranchConditional -> {}
        default -> {
          if (!step(at)) {
            return false;
          }
        }
      }
    }
  }

  /** Skips a selection's arm that is known not to run, and goes through any other. */
  private int next(int at) {
    return arena.opcode(at) == Spv.SpvOpBranchConditional && term(arena.word(at, 1)) == Term.ZERO
        ? arena.definition(arena.word(at, 3))
        : at + arena.length(at);
  }

  /** Returns whether an instruction has no effect. */
  private boolean step(int at) {
    Kind kind = arena.kind(at);
    if (kind.isPure()) {
      define(at, constants.fold(at, inside));
      return true;
    }
    if (kind == Kind.CALL && run(at, inside)) {
      define(at, result());
      return true;
    }
    return kind == Kind.STORE && putsBack(arena.word(at, 1), term(arena.word(at, 2)));
  }

  /** Returns whether this function loaded a value from this private variable. */
  private boolean putsBack(int pointer, long value) {
    int variable = arena.definition(pointer);
    if (Term.isKnown(value)
        || arena.kind(variable) != Kind.VARIABLE
        || arena.word(variable, 3) != Spv.SpvStorageClassPrivate) {
      return false;
    }
    int load = arena.definition((int) value);
    return arena.opcode(load) == Spv.SpvOpLoad && arena.word(load, 3) == pointer;
  }

  private void define(int at, long term) {
    arena.set(Field.TRIAL_LOW, arena.result(at), (int) term);
    arena.set(Field.TRIAL_HIGH, arena.result(at), (int) (term >>> 32));
  }

  private long term(int id) {
    long tried =
        (long) arena.get(Field.TRIAL_HIGH, id) << 32
            | Integer.toUnsignedLong(arena.get(Field.TRIAL_LOW, id));
    return tried == Term.NONE ? constants.term(id) : tried;
  }

  private long knownOrNone(int id) {
    return id != 0 && Term.isKnown(term(id)) ? term(id) : Term.NONE;
  }
}
