package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.semantics.Action;
import dev.gpudiff.cases.reference.semantics.InstructionSet;
import dev.gpudiff.cases.reference.semantics.UnsupportedInstruction;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program's instructions, each decoded and bound when a wave first reaches it. */
final class Steps {
  /** What running an instruction costs, in about the time of a lane's simplest operation. */
  private static final int SCALAR_WORK = 6;

  private static final int FLOAT_WORK = 4;
  private static final int MEMORY_WORK = 12;

  private final Program program;
  private final Decoder decoder;
  private final @Nullable Step[] steps;

  /** An instruction, ready to run. */
  record Step(Instruction instruction, Action action, int next, int work) {}

  Steps(Program program) {
    this.program = program;
    decoder = new Decoder(program.code().arch(), program.waveSize());
    steps = new Step[program.code().words().length];
  }

  /** Returns the step at a byte offset. */
  Step at(int offset) {
    int index = offset / Integer.BYTES;
    if (offset < 0 || index >= steps.length) {
      throw new UnsupportedInstruction("a path that leaves the code");
    }
    Step step = steps[index];
    if (step == null) {
      Instruction instruction = decoder.decode(program.code().words(), offset);
      step =
          new Step(
              instruction,
              InstructionSet.bind(instruction),
              instruction.next(),
              work(instruction.opcode()));
      steps[index] = step;
    }
    return step;
  }

  /** Returns an instruction that has run. */
  Instruction instruction(int offset) {
    return at(offset).instruction();
  }

  private int work(Opcode opcode) {
    int words = 0;
    for (Role role : List.of(Role.DST, Role.DATA, Role.DATA1)) {
      words += opcode.has(role) ? opcode.type(role).dwords(program.waveSize()) : 0;
    }
    boolean floats = opcode.operands().values().stream().anyMatch(OperandType::isFloat);
    return SCALAR_WORK
        + switch (opcode.format()) {
          case SOP1, SOP2, SOPC, SOPK, SOPP -> 0;
          case SMEM -> MEMORY_WORK * words;
          case VOP1, VOP2, VOPC, VOP3, VOP3P -> program.waveSize() * (floats ? FLOAT_WORK : 2);
          default -> program.waveSize() * MEMORY_WORK * words;
        };
  }
}
