package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.Locale;

/** Reads and writes whole operands, before any modifier. */
final class Operands {
  static final Operand ZERO = new Operand.Constant(128, 0);
  static final Operand SCC = new Operand.Sgpr(ScalarRegisters.SCC, 1);

  private Operands() {}

  /** Returns an operand, or zero if the instruction has none in that role. */
  static Operand orZero(Instruction instruction, Role role) {
    return instruction.has(role) ? instruction.operand(role) : ZERO;
  }

  /** Returns the number of a register operand's first register. */
  static int index(Operand operand) {
    if (operand instanceof Operand.Vgpr register) {
      return register.index();
    }
    if (operand instanceof Operand.Sgpr register) {
      return register.index();
    }
    throw new UnsupportedInstruction("a constant in place of a register");
  }

  /** Returns how many registers an operand's type takes, or 0 if there is no such operand. */
  static int words(Instruction instruction, Role role) {
    return instruction.has(role) ? instruction.opcode().type(role).dwords(Integer.SIZE) : 0;
  }

  /** Reads one dword or two of an operand that is the same in all lanes. */
  static Value scalar(Wave wave, Operand operand, int words, Value into) {
    if (operand instanceof Operand.Sgpr register) {
      return wave.sgprs().read(register.index(), words, into);
    }
    if (operand instanceof Operand.Constant constant) {
      return into.set(constant.bits() & Bits.low(Integer.SIZE * words));
    }
    return special(wave, (Operand.Special) operand, into).field(0, Integer.SIZE * words);
  }

  /** Reads one dword or two, from the given one on, as each active lane sees them. */
  static void read(Core core, Operand operand, int first, int words, Lanes into) {
    long lanes = core.lanes() | 1; // Lane 0 also stands for the whole wave.
    if (operand instanceof Operand.Vgpr register) {
      core.wave.vgpr(register.index() + first).read(lanes, into);
      if (words > 1) {
        core.wave.vgpr(register.index() + first + 1).read(lanes, core.spare);
        into.insert(lanes, core.spare, Integer.SIZE);
      }
    } else if (operand instanceof Operand.Sgpr register && register.index() != Operand.Sgpr.NULL) {
      into.fill(lanes, core.wave.sgprs().read(register.index() + first, words, core.cell));
    } else {
      into.fill(lanes, scalar(core.wave, operand, words, core.cell));
    }
  }

  /** Writes one dword or two, from the given one on. A scalar register takes lane 0's value. */
  static void write(Core core, Operand operand, int first, int words, Lanes from) {
    int index = index(operand);
    if (operand instanceof Operand.Vgpr) {
      for (int word = 0; word < words; word++) {
        core.wave.writeVector(index + first + word, from, word * Integer.SIZE, Bits.DWORD, -1);
      }
    } else if (index != Operand.Sgpr.NULL) {
      core.wave.writeScalar(index + first, words, from.get(0, core.cell));
    }
  }

  private static Value special(Wave wave, Operand.Special special, Value into) {
    long shared = (long) wave.arch().sharedAperture() << Integer.SIZE;
    long scratch = (long) wave.arch().privateAperture() << Integer.SIZE;
    return switch (special) {
      case SHARED_BASE -> into.set(shared);
      case SHARED_LIMIT -> into.set(shared | Bits.DWORD);
      case PRIVATE_BASE -> into.set(scratch);
      case PRIVATE_LIMIT -> into.set(scratch | Bits.DWORD);
      case VCCZ -> isZero(wave.sgprs().read(Operand.Sgpr.VCC_LO, wave.maskWords(), into));
      case EXECZ -> isZero(into.set(wave.exec()));
      case SCC -> wave.sgprs().read(ScalarRegisters.SCC, 1, into);
      case POPS_EXITING_WAVE_ID, LDS_DIRECT ->
          throw new UnsupportedInstruction("src_" + special.name().toLowerCase(Locale.ROOT));
    };
  }

  private static Value isZero(Value value) {
    return value.set(Operation.bit(value.bits() == 0), 1, value.zeroCauses());
  }
}
