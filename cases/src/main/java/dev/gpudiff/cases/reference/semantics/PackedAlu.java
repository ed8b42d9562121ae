package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;

/** Runs a 16-bit rule on both halves of every active lane. */
final class PackedAlu implements Action {
  private final Source[][] negated;
  private final Source[][] unsigned;
  private final boolean disputed;
  private final Formula formula;
  private final Destination destination;
  private final boolean readsMode;

  PackedAlu(Instruction instruction, Rule rule) {
    negated = halves(instruction, true);
    unsigned = halves(instruction, false);
    readsMode = instruction.opcode().type(Role.DST).isFloat();
    disputed = !readsMode && (instruction.field(Field.NEG) | instruction.field(Field.NEG_HI)) != 0;
    formula =
        OutputModifiers.apply(instruction, rule, readsMode ? OperandType.F16 : OperandType.B16);
    destination = new Destination(instruction);
  }

  @Override
  public void run(Core core) {
    long lanes = core.lanes();
    Source[][] halves =
        disputed && !core.takesRival(Dispute.PACKED_INTEGER_NEG) ? unsigned : negated;
    for (int half = 0; half < halves.length; half++) {
      Source.readAll(core, halves[half]);
      formula.evaluate(core, lanes, 0xffff, core.data[half]);
    }
    Lanes result = core.data[0];
    result.insert(lanes, core.data[1], Source.HALF);
    result.open(lanes, Bits.DWORD, readsMode ? core.wave.sgprs().causes(ScalarRegisters.MODE) : 0);
    destination.write(core.wave, result, lanes);
  }

  private static Source[][] halves(Instruction instruction, boolean negates) {
    return new Source[][] {
      Source.half(instruction, false, negates), Source.half(instruction, true, negates)
    };
  }
}
