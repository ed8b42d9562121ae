package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;

/**
 * Looks through the moves that only carry a scalar result to where it can be stored, so that a
 * stored value's producer is the instruction that computed it.
 */
final class Provenance {
  private Provenance() {}

  /** Returns the action, crediting its result to its source's producer if it is such a move. */
  static Action follow(Instruction instruction, Action action) {
    if (!(carried(instruction) instanceof Operand.Sgpr source)) {
      return action;
    }
    return core -> {
      int producer = core.wave.sgprs().producer(source.index());
      if (producer != Wave.NO_PRODUCER) {
        core.wave.credit(producer);
      }
      action.run(core);
    };
  }

  private static Operand carried(Instruction instruction) {
    Operand first = Operands.orZero(instruction, Role.SRC0);
    boolean ofConstants =
        first instanceof Operand.Constant
            && Operands.orZero(instruction, Role.SRC1) instanceof Operand.Constant;
    boolean unmodified = instruction.fields().values().stream().allMatch(value -> value == 0);
    Operand source =
        switch (instruction.mnemonic()) {
          case "s_mov_b32", "s_mov_b64", "v_mov_b32" -> first;
          case "s_cselect_b32" -> ofConstants ? Operands.SCC : Operands.ZERO;
          case "v_cndmask_b32" -> ofConstants ? instruction.operand(Role.SRC2) : Operands.ZERO;
          default -> Operands.ZERO;
        };
    return !unmodified ? Operands.ZERO : source == Operand.Special.SCC ? Operands.SCC : source;
  }
}
