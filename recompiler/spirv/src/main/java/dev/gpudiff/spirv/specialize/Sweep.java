package dev.gpudiff.spirv.specialize;

import dev.gpudiff.spirv.specialize.Arena.Field;
import org.lwjgl.util.spvc.Spv;

/**
 * The walk back, which removes what folding has left unused. Definitions come before their uses,
 * and functions before their callers, so one walk takes whole chains.
 */
record Sweep(Arena arena, Trial trial) {
  void run() {
    boolean inDeadFunction = false;
    for (int index = arena.instructionCount() - 1; index >= 0; index--) {
      int at = arena.instruction(index);
      int opcode = arena.opcode(at);
      if (opcode == Spv.SpvOpFunctionEnd) {
        inDeadFunction = isUnused(functionEndingAt(index));
      }
      // A folded constant may serve other functions.
      if (inDeadFunction && arena.kind(at) != Kind.CONSTANT || isDead(at)) {
        arena.remove(at);
      }
      inDeadFunction &= opcode != Spv.SpvOpFunction;
    }
  }

  private boolean isDead(int at) {
    Kind kind = arena.kind(at);
    if (kind == Kind.STORE) {
      int pointer = arena.word(at, 1);
      int variable = arena.definition(pointer);
      return arena.kind(variable) == Kind.VARIABLE
          && arena.word(variable, 3) == Spv.SpvStorageClassFunction
          && arena.get(Field.MAY_BE_DEAD, pointer) != 0
          && arena.get(Field.USES, pointer) == 1;
    }
    return isUnused(arena.result(at)) && (kind.isPure() || kind == Kind.CALL && trial.isIdle(at));
  }

  private boolean isUnused(int id) {
    return arena.get(Field.MAY_BE_DEAD, id) != 0 && arena.get(Field.USES, id) == 0;
  }

  private int functionEndingAt(int end) {
    int index = end;
    while (arena.opcode(arena.instruction(index)) != Spv.SpvOpFunction) {
      index--;
    }
    return arena.result(arena.instruction(index));
  }
}
