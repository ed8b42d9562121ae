package dev.gpudiff.spirv.specialize;

import dev.gpudiff.spirv.specialize.Arena.Field;
import java.util.function.IntToLongFunction;
import org.lwjgl.util.spvc.Spv;

/**
 * The walk forward. It folds only instructions with an operand that was itself folded, so what does
 * not follow from a specialization constant is left to the changes that have switches for it.
 */
final class Folder {
  private final Arena arena;
  private final Constants constants;
  private final Trial trial;
  private final IntToLongFunction terms;
  private int label;

  Folder(Arena arena, Constants constants, Trial trial) {
    this.arena = arena;
    this.constants = constants;
    this.trial = trial;
    terms = constants::term;
  }

  void run() {
    for (int index = 0; index < arena.instructionCount(); index++) {
      int at = arena.instruction(index);
      constants.declare(at);
      Kind kind = arena.kind(at);
      if (kind == Kind.LABEL) {
        label = arena.result(at);
      } else if (arena.opcode(at) == Spv.SpvOpLoad) {
        load(at);
      } else if (kind != Kind.OPAQUE && substitute(at) || isAffected(arena.result(at))) {
        fold(at, arena.instruction(index - 1));
      }
    }
  }

  /** Returns whether any operand was folded. */
  private boolean substitute(int at) {
    boolean any = false;
    for (int index = arena.kind(at).firstUse, end = arena.endOfUses(at); index < end; index++) {
      int id = arena.word(at, index);
      int substitute = arena.get(Field.SUBSTITUTE, id);
      if (substitute != 0) {
        arena.setUse(at, index, substitute);
      }
      any |= substitute != 0 || isAffected(id);
    }
    return any;
  }

  private boolean isAffected(int id) {
    return arena.get(Field.AFFECTED, id) != 0;
  }

  private void fold(int at, int previous) {
    switch (arena.opcode(at)) {
      case Spv.SpvOpStore -> store(arena.word(at, 1), arena.word(at, 2));
      case Spv.SpvOpBranchConditional -> branch(at, previous);
      case Spv.SpvOpFunctionCall -> call(at);
      case Spv.SpvOpCompositeExtract -> {
        int source = arena.definition(arena.word(at, 3));
        if (arena.kind(source) == Kind.CALL && trial.isIdle(source)) {
          replace(at, trial.result(arena.word(at, 4)));
        }
      }
      default -> replace(at, constants.fold(at, terms));
    }
  }

  private void replace(int at, long term) {
    if (Term.isKnown(term)) {
      constants.become(at, (int) term);
    } else if (term != Term.NONE) {
      copy(at, (int) term);
      arena.set(Field.SUBSTITUTE, arena.result(at), (int) term);
      arena.set(Field.MAY_BE_DEAD, arena.result(at), 1);
    }
  }

  /** The result stays defined, for the uses that cannot be changed. */
  private void copy(int at, int source) {
    arena.rewrite(at, Spv.SpvOpCopyObject, 4, arena.word(at, 1), arena.result(at), source);
  }

  /** A local variable with no initializer and one store holds that value or is undefined. */
  private void store(int pointer, int value) {
    int variable = arena.definition(pointer);
    if (arena.kind(variable) == Kind.VARIABLE
        && arena.word(variable, 3) == Spv.SpvStorageClassFunction
        && arena.length(variable) == 4
        && arena.get(Field.WRITES, pointer) == 1
        && Term.isKnown(constants.term(value))) {
      arena.set(Field.HELD, pointer, value);
    }
  }

  private void load(int at) {
    int held = arena.get(Field.HELD, arena.word(at, 3));
    if (held != 0) {
      replace(at, constants.term(held));
    }
  }

  private void call(int at) {
    if (trial.isIdle(at)) {
      arena.set(Field.MAY_BE_DEAD, arena.result(at), 1);
      long result = trial.result();
      if (result == Term.NONE) {
        arena.set(Field.AFFECTED, arena.result(at), 1);
      }
      replace(at, result);
    }
  }

  /** Decides a selection with one arm, whose blocks lie between its header and its merge block. */
  private void branch(int at, int header) {
    long condition = constants.term(arena.word(at, 1));
    int arm = arena.word(at, 2);
    int merge = arena.word(at, 3);
    if (!Term.isKnown(condition)
        || arena.opcode(header) != Spv.SpvOpSelectionMerge
        || arena.word(header, 1) != merge) {
      return;
    }
    boolean taken = condition == Term.ONE;
    arena.remove(header);
    arena.rewrite(at, Spv.SpvOpBranch, 2, taken ? arm : merge, 0, 0);
    int end = arena.definition(merge);
    for (int dead = arena.definition(arm); !taken && dead < end; dead += arena.length(dead)) {
      arena.remove(dead);
    }
    for (int phi = end + arena.length(end); arena.opcode(phi) == Spv.SpvOpPhi; ) {
      int next = phi + arena.length(phi);
      boolean firstIsFromHeader = arena.word(phi, 4) == label;
      copy(phi, arena.word(phi, firstIsFromHeader == taken ? 5 : 3));
      arena.set(Field.AFFECTED, arena.result(phi), 1);
      phi = next;
    }
  }
}
