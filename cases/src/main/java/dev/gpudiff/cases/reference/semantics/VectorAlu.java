package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import org.jspecify.annotations.Nullable;

/** Runs a rule on every active lane. */
final class VectorAlu implements Action {
  private static final int TO_EXEC = -1;

  private final Source[] sources;
  private final @Nullable Shuffle dpp;
  private final int dppSource;
  private final @Nullable Formula result;
  private final @Nullable Destination destination;
  private final long resultMask;
  private final @Nullable Formula flag;
  private final int flagRegister;
  private final boolean readsMode;
  private final boolean readsVcc;
  private final boolean approximates;
  private final boolean cancels;

  /** Whether the sources are changed, or still needed once the result is written. */
  private final boolean copiesSources;

  VectorAlu(Instruction instruction, Rule rule) {
    Opcode opcode = instruction.opcode();
    boolean writes = opcode.has(Role.DST);
    sources = Source.all(instruction);
    dpp = Dpp.of(instruction);
    dppSource = Source.ROLES.indexOf(Dpp.role(opcode));
    result = writes ? OutputModifiers.apply(instruction, rule, opcode.type(Role.DST)) : null;
    destination = writes ? new Destination(instruction) : null;
    resultMask = writes ? Bits.low(Source.width(opcode.type(Role.DST))) : 0;
    flag = rule.flag;
    flagRegister =
        instruction.has(Role.MASK_DST)
            ? Operands.index(instruction.operand(Role.MASK_DST))
            : TO_EXEC;
    readsMode = opcode.operands().values().stream().anyMatch(OperandType::isFloat);
    readsVcc = opcode.has(Trait.READS_VCC);
    approximates = rule.approximation != null;
    cancels = rule.cancelsIn(instruction);
    copiesSources = dpp != null || cancels || (writes && flag != null);
  }

  @Override
  public void run(Core core) {
    Wave wave = core.wave;
    long lanes = core.lanes();
    Lanes[] inputs = core.sources;
    if (copiesSources) {
      Source.readAll(core, sources);
    } else {
      inputs = Source.viewAll(core, sources);
    }
    long undecided = 0;
    if (dpp != null) {
      lanes = dpp.fetch(core, core.sources[dppSource]);
      undecided = dpp.undecided();
      sources[dppSource].shape(lanes, core.sources[dppSource]);
    }
    if (cancels) {
      core.sources[0].determine(-1);
      core.sources[1].determine(-1);
    }
    if (approximates) {
      core.countApproximation();
    }
    int modeCauses = readsMode ? wave.sgprs().causes(ScalarRegisters.MODE) : 0;
    int undecidedCauses = wave.exec().causes();
    if (result != null && destination != null) {
      Lanes values = core.data[0];
      result.evaluate(core, inputs, lanes, resultMask, values);
      values.open(lanes, resultMask, modeCauses);
      if (readsVcc) {
        Value vcc = wave.sgprs().read(Operand.Sgpr.VCC_LO, wave.maskWords(), core.cell);
        values.open(vcc.open(), resultMask, vcc.causes());
      }
      destination.write(wave, values, lanes);
      destination.open(wave, undecided, undecided == 0 ? 0 : undecidedCauses);
    }
    if (flag != null) {
      flag.evaluate(core, inputs, lanes, 1, core.data[1]);
      Value mask = gather(core, core.data[1], lanes);
      mask.open(lanes, modeCauses).open(undecided, undecidedCauses);
      if (flagRegister == TO_EXEC) {
        wave.narrowExec(mask);
      } else {
        wave.writeScalar(flagRegister, wave.maskWords(), mask);
      }
    }
  }

  /** Makes a mask of the lanes' flags, with 0 for those that are not active. */
  private static Value gather(Core core, Lanes flags, long lanes) {
    long bits = flags.gather(lanes);
    int causes = 0;
    for (long rest = lanes & flags.openLanes(); rest != 0; rest &= rest - 1) {
      causes |= flags.causes(Bits.first(rest));
    }
    Value exec = core.wave.exec();
    return core.flag
        .set(bits & exec.bits(), flags.openLanes(), causes)
        .open(bits & exec.open(), exec.causes());
  }
}
