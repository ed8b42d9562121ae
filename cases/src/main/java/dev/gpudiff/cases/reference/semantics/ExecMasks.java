package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.List;
import java.util.Objects;

/** Instructions that combine a mask with EXEC. */
final class ExecMasks extends Family {
  /** Which EXEC the destination gets. */
  private enum Saved {
    OLD,
    NEW
  }

  ExecMasks() {
    for (int width : new int[] {Integer.SIZE, Long.SIZE}) {
      for (Logic logic : Logic.values()) {
        act("s_" + logic + "_saveexec_b" + width, combining(logic, Saved.OLD));
      }
      for (Logic logic : List.of(Logic.ANDN1, Logic.ANDN2)) {
        act("s_" + logic + "_wrexec_b" + width, combining(logic, Saved.NEW));
      }
    }
    act("s_subvector_loop_begin", ExecMasks::beginHalves);
    act("s_subvector_loop_end", ExecMasks::endHalf);
  }

  private static Semantics combining(Logic logic, Saved saved) {
    Rule rule = logic.define(new Rule());
    Formula formula = Objects.requireNonNull(rule.result);
    boolean narrows = rule.has(Rule.Property.WITHIN_SECOND);
    return instruction -> {
      int words = Operands.words(instruction, Role.DST);
      int destination = Operands.index(instruction.operand(Role.DST));
      Operand source = instruction.operand(Role.SRC0);
      return core -> {
        Wave wave = core.wave;
        Operands.scalar(wave, source, words, core.operands[0]);
        Value old = wave.sgprs().read(Operand.Sgpr.EXEC_LO, words, core.operands[1]);
        core.operands[2].set(0);
        Value exec = formula.evaluate(core, Bits.low(Integer.SIZE * words), core.result);
        if (narrows && words == wave.maskWords()) {
          wave.narrowExec(exec);
        } else {
          wave.writeScalar(Operand.Sgpr.EXEC_LO, words, exec);
        }
        wave.writeScalar(destination, words, saved == Saved.OLD ? old : exec);
        ScalarAlu.setScc(core, exec);
      };
    };
  }

  /** Starts a loop that runs the low half of a wave64, then the high half. */
  private static Action beginHalves(Instruction instruction) {
    int saved = Operands.index(instruction.operand(Role.DST));
    return core -> {
      if (isZero(core, Operand.Sgpr.EXEC_LO) && isZero(core, Operand.Sgpr.EXEC_HI)) {
        core.wave.jump(instruction.branchTarget());
      } else if (isZero(core, Operand.Sgpr.EXEC_LO)) {
        copy(core, Operand.Sgpr.EXEC_LO, saved);
      } else {
        copy(core, Operand.Sgpr.EXEC_HI, saved);
        copy(core, Operand.Sgpr.NULL, Operand.Sgpr.EXEC_HI);
      }
    };
  }

  private static Action endHalf(Instruction instruction) {
    int saved = Operands.index(instruction.operand(Role.DST));
    return core -> {
      if (!isZero(core, Operand.Sgpr.EXEC_HI)) {
        copy(core, saved, Operand.Sgpr.EXEC_LO);
      } else if (!isZero(core, saved)) {
        copy(core, saved, Operand.Sgpr.EXEC_HI);
        copy(core, Operand.Sgpr.EXEC_LO, saved);
        copy(core, Operand.Sgpr.NULL, Operand.Sgpr.EXEC_LO);
        core.wave.jump(instruction.branchTarget());
      }
    };
  }

  private static boolean isZero(Core core, int register) {
    Value value = core.wave.sgprs().read(register, 1, core.cell);
    if (value.zeroCauses() != 0) {
      core.flow.lose(value.zeroCauses());
    }
    return value.bits() == 0;
  }

  private static void copy(Core core, int from, int to) {
    core.wave.writeScalar(to, 1, core.wave.sgprs().read(from, 1, core.cell));
  }
}
