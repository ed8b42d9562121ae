package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;

/** Branches, calls, barriers, and the many instructions that only concern timing. */
final class Control extends Family {
  Control() {
    act("s_endpgm", instruction -> core -> core.flow.end());
    alias("s_endpgm", "s_setkill");
    act("s_sethalt", Control::resume);
    act("s_barrier", instruction -> core -> core.flow.barrier());
    act("s_sleep", instruction -> core -> core.flow.pause());
    act("s_branch", instruction -> core -> core.wave.jump(instruction.branchTarget()));
    branch("s_cbranch_scc0", Operand.Special.SCC, 0);
    branch("s_cbranch_scc1", Operand.Special.SCC, 1);
    branch("s_cbranch_vccnz", Operand.Special.VCCZ, 0);
    branch("s_cbranch_vccz", Operand.Special.VCCZ, 1);
    branch("s_cbranch_execnz", Operand.Special.EXECZ, 0);
    branch("s_cbranch_execz", Operand.Special.EXECZ, 1);

    act("s_getpc_b64", instruction -> core -> link(core, instruction));
    act("s_setpc_b64", Control::leave);
    act("s_swappc_b64", Control::callIndirectly);
    act("s_call_b64", Control::call);

    // No debugger is attached, so these are never taken.
    ignore("s_cbranch_cdbgsys", "s_cbranch_cdbguser");
    ignore("s_cbranch_cdbgsys_or_user", "s_cbranch_cdbgsys_and_user");
    ignore("s_waitcnt", "s_waitcnt_depctr", "s_wait_idle", "s_waitcnt_vscnt");
    ignore("s_waitcnt_vmcnt", "s_waitcnt_expcnt", "s_waitcnt_lgkmcnt");
    ignore("s_nop", "s_version", "s_wakeup", "s_setprio", "s_clause", "s_inst_prefetch");
    ignore("s_icache_inv", "s_incperflevel", "s_decperflevel", "s_ttracedata", "s_ttracedata_imm");
    ignore("v_nop", "v_pipeflush", "v_clrexcp");
  }

  private void branch(String mnemonic, Operand.Special condition, int takenOn) {
    act(
        mnemonic,
        instruction -> {
          int target = instruction.branchTarget();
          return core -> {
            Value value = Operands.scalar(core.wave, condition, 1, core.cell);
            boolean taken = value.bits() == takenOn;
            if (taken) {
              core.wave.jump(target);
            }
            if (value.causes() != 0) {
              core.flow.fork(taken ? instruction.next() : target, value.causes());
            }
          };
        });
  }

  /** A wave that runs is not halted, so resuming it changes nothing. */
  private static Action resume(Instruction instruction) {
    if ((instruction.field(Field.SIMM16) & 1) != 0) {
      throw new UnsupportedInstruction(instruction.mnemonic());
    }
    return core -> {};
  }

  private static Action call(Instruction instruction) {
    return core -> {
      link(core, instruction);
      core.wave.nest(1);
      core.wave.jump(instruction.branchTarget());
    };
  }

  private static Action callIndirectly(Instruction instruction) {
    return core -> {
      jumpIndirectly(core, instruction);
      link(core, instruction);
      core.wave.nest(1);
    };
  }

  private static Action leave(Instruction instruction) {
    return core -> {
      jumpIndirectly(core, instruction);
      core.wave.nest(-1);
    };
  }

  private static void jumpIndirectly(Core core, Instruction instruction) {
    Value address = Operands.scalar(core.wave, instruction.operand(Role.SRC0), 2, core.cell);
    if (address.causes() != 0) {
      core.flow.lose(address.causes());
    }
    long offset = (address.bits() & -Integer.BYTES) - core.program.code().address();
    if (offset < 0 || offset >= (long) Integer.BYTES * core.program.code().words().length) {
      throw new UnsupportedInstruction(
          instruction.mnemonic()
              + " to 0x"
              + Long.toHexString(address.bits())
              + " (outside the code)");
    }
    core.wave.jump((int) offset);
  }

  private static void link(Core core, Instruction instruction) {
    core.result.set(core.program.code().address() + instruction.next());
    core.wave.writeScalar(Operands.index(instruction.operand(Role.DST)), 2, core.result);
  }
}
