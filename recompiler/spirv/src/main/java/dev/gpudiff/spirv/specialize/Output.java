package dev.gpudiff.spirv.specialize;

import dev.gpudiff.spirv.Instructions;
import org.lwjgl.util.spvc.Spv;

/** Writes what is left in an arena as a module, with folded constants ahead of the functions. */
record Output(Arena arena) {
  int[] write() {
    int size = Instructions.FIRST;
    int firstFunction = arena.instructionCount();
    for (int index = arena.instructionCount() - 1; index >= 0; index--) {
      int at = arena.instruction(index);
      size += isKept(at) ? arena.length(at) : 0;
      firstFunction = arena.opcode(at) == Spv.SpvOpFunction ? index : firstFunction;
    }
    int[] module = new int[size];
    int place = arena.copy(0, Instructions.FIRST, module, 0);
    for (int index = 0; index < arena.instructionCount(); index++) {
      int at = arena.instruction(index);
      if (index < firstFunction || arena.kind(at) == Kind.CONSTANT) {
        place = copy(at, module, place);
      }
    }
    for (int index = firstFunction; index < arena.instructionCount(); index++) {
      int at = arena.instruction(index);
      if (arena.kind(at) != Kind.CONSTANT) {
        place = copy(at, module, place);
      }
    }
    return module;
  }

  private int copy(int at, int[] module, int place) {
    return isKept(at) ? arena.copy(at, arena.length(at), module, place) : place;
  }

  /** An annotation goes with its target. */
  private boolean isKept(int at) {
    int subject = arena.kind(at) == Kind.ANNOTATION ? arena.definition(arena.word(at, 1)) : at;
    return arena.opcode(subject) != Spv.SpvOpNop;
  }
}
