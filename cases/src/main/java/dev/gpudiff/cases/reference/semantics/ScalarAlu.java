package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import org.jspecify.annotations.Nullable;

/** Runs a rule on scalar operands. */
final class ScalarAlu implements Action {
  private final Operand[] inputs = {Operands.ZERO, Operands.ZERO, Operands.ZERO};
  private final int[] inputWords = {1, 1, 1};
  private final @Nullable Formula result;
  private final @Nullable Formula flag;
  private final int destination;
  private final int words;
  private final boolean testsResult;

  private final boolean cancels;
  private final boolean narrowsExec;

  ScalarAlu(Instruction instruction, Rule rule) {
    for (int index = 0; index < rule.inputs.size(); index++) {
      Rule.Input input = rule.inputs.get(index);
      inputs[index] =
          switch (input) {
            case SRC0 -> register(instruction, Role.SRC0, index);
            case SRC1 -> register(instruction, Role.SRC1, index);
            case DST -> register(instruction, Role.DST, index);
            case SCC -> Operands.SCC;
            case SIGNED_IMMEDIATE -> literal((short) instruction.field(Field.SIMM16));
            case UNSIGNED_IMMEDIATE -> literal(instruction.field(Field.SIMM16));
          };
    }
    result = rule.result;
    flag = rule.flag;
    words = Operands.words(instruction, Role.DST);
    destination = words == 0 ? Operand.Sgpr.NULL : Operands.index(instruction.operand(Role.DST));
    testsResult = rule.has(Rule.Property.TESTS_RESULT);

    cancels = rule.cancelsIn(instruction);
    Operand written = Operands.orZero(instruction, Role.DST);
    narrowsExec =
        destination == Operand.Sgpr.EXEC_LO
            && ((rule.has(Rule.Property.WITHIN_FIRST) && inputs[0].equals(written))
                || (rule.has(Rule.Property.WITHIN_SECOND) && inputs[1].equals(written)));
  }

  @Override
  public void run(Core core) {
    Wave wave = core.wave;
    for (int index = 0; index < inputs.length; index++) {
      Value input = Operands.scalar(wave, inputs[index], inputWords[index], core.operands[index]);
      if (cancels) {
        input.set(input.bits());
      }
    }
    if (result != null) {
      Value value = result.evaluate(core, Bits.low(Integer.SIZE * words), core.result);
      if (narrowsExec && words == wave.maskWords()) {
        wave.narrowExec(value);
      } else {
        wave.writeScalar(destination, words, value);
      }
      if (testsResult) {
        setScc(core, value);
      }
    }
    if (flag != null) {
      flag.evaluate(core, 1, core.flag);

      wave.writeScalar(ScalarRegisters.SCC, 1, core.flag);
    }
  }

  /** Sets SCC to whether a value is not zero. */
  static void setScc(Core core, Value value) {
    core.flag.set(Operation.bit(value.bits() != 0), 1, value.zeroCauses());
    core.wave.writeScalar(ScalarRegisters.SCC, 1, core.flag);
  }

  private Operand register(Instruction instruction, Role role, int index) {
    inputWords[index] = Math.max(1, Operands.words(instruction, role));
    return Operands.orZero(instruction, role);
  }

  private static Operand literal(int value) {
    return new Operand.Constant(Operand.Constant.LITERAL, value & Bits.DWORD);
  }
}
