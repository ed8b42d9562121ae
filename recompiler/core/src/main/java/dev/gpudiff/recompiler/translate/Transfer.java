package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;

/** How an instruction ends its block. */
enum Transfer {
  /** It does not. */
  NONE,
  END,
  JUMP,
  BRANCH,
  BARRIER,
  /** A jump that leaves its return address in registers. */
  CALL,
  INDIRECT_CALL,
  INDIRECT_JUMP,
  /**
   * A trap or a halt, which compilers leave on paths that never run. It is not translated: the wave
   * ends there as it does after a jump to an unknown address.
   */
  STOP;

  /** Returns what an instruction does; a halt that only resumes does nothing. */
  static Transfer of(Instruction instruction) {
    boolean resumes =
        instruction.mnemonic().equals("s_sethalt") && (instruction.field(Field.SIMM16) & 1) == 0;
    return resumes ? NONE : of(instruction.opcode());
  }

  static Transfer of(Opcode opcode) {
    return switch (opcode.mnemonic()) {
      case "s_endpgm", "s_setkill" -> END;
      case "s_branch" -> JUMP;
      case "s_cbranch_scc0",
          "s_cbranch_scc1",
          "s_cbranch_vccz",
          "s_cbranch_vccnz",
          "s_cbranch_execz",
          "s_cbranch_execnz",
          "s_subvector_loop_begin",
          "s_subvector_loop_end" ->
          BRANCH;
      case "s_barrier" -> BARRIER;
      case "s_call_b64" -> CALL;
      case "s_swappc_b64" -> INDIRECT_CALL;
      case "s_setpc_b64" -> INDIRECT_JUMP;
      case "s_trap", "s_sethalt", "s_sendmsghalt", "s_code_end" -> STOP;
      default -> NONE;
    };
  }
}
