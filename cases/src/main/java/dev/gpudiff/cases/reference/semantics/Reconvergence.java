package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import org.jspecify.annotations.Nullable;

/**
 * Follows lanes as compiled control flow moves them between EXEC and a register, so that an open
 * condition does not leave EXEC open past the end of its {@code if} or its loop.
 */
final class Reconvergence {
  private static final int EXEC = Operand.Sgpr.EXEC_LO;

  private Reconvergence() {}

  /** Returns the action, with the bookkeeping added if the instruction is such a move. */
  static Action follow(Instruction instruction, Action action) {
    String mnemonic = instruction.mnemonic();
    if (!mnemonic.startsWith("s_") || !instruction.has(Role.DST)) {
      return action;
    }
    int words = Operands.words(instruction, Role.DST);
    int to = register(instruction, Role.DST);
    int a = register(instruction, Role.SRC0);
    int b = register(instruction, Role.SRC1);
    int other = a == EXEC ? b : a;
    boolean readsExec = a == EXEC || b == EXEC;
    Move move =
        switch (mnemonic.substring(0, mnemonic.lastIndexOf('_'))) {
          case "s_mov", "s_or" -> to != EXEC || readsExec ? new Move(a, b, to) : null;
          case "s_xor", "s_andn2" -> exchange(mnemonic, a, to, other, readsExec);
          case "s_or_saveexec" -> to == EXEC ? null : new Move(a, a, EXEC);
          case "s_andn2_saveexec" -> to == EXEC ? null : new Move(a, a, to);
          default -> null;
        };
    return move == null ? action : core -> move.run(core, action, words);
  }

  /** Lanes that were in EXEC or in one of two registers end up in EXEC or in a third. */
  private record Move(int first, int second, int keeper) {
    void run(Core core, Action action, int words) {
      Wave wave = core.wave;
      long lanes = wave.activeOrIn(first) | wave.activeOrIn(second);
      action.run(core);
      if (words == wave.maskWords() && wave.exec().open() != 0) {
        wave.noteActiveOrIn(keeper, lanes);
      }
    }
  }

  /** Covers {@code exec ^ x}, {@code exec & ~x} into EXEC, and {@code x & ~exec} elsewhere. */
  private static @Nullable Move exchange(
      String mnemonic, int first, int to, int other, boolean readsExec) {
    boolean keepsLanes = mnemonic.startsWith("s_xor") || (to == EXEC) == (first == EXEC);
    return readsExec && other != EXEC && keepsLanes && (to != EXEC || other != Operand.Sgpr.NULL)
        ? new Move(other, other, to == EXEC ? other : to)
        : null;
  }

  private static int register(Instruction instruction, Role role) {
    return Operands.orZero(instruction, role) instanceof Operand.Sgpr register
        ? register.index()
        : Operand.Sgpr.NULL;
  }
}
