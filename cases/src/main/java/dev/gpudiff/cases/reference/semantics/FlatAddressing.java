package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;

/** The addresses of FLAT, GLOBAL and SCRATCH instructions. */
final class FlatAddressing implements Addressing {
  private final Format format;
  private final Operand vector;
  private final Operand scalar;
  private final int vectorWords;
  private final int laneStride;
  private final int offset;
  private final Value base = new Value();
  private final Value scratch = new Value();

  FlatAddressing(Instruction instruction) {
    format = instruction.opcode().format();
    vector = Operands.orZero(instruction, Role.ADDR);
    scalar = Operands.orZero(instruction, Role.BASE);
    vectorWords = format == Format.SCRATCH || instruction.has(Role.BASE) ? 1 : 2;
    laneStride = instruction.mnemonic().endsWith("_addtid") ? Integer.BYTES : 0;
    offset = instruction.field(Field.OFFSET);
  }

  @Override
  public void prepare(Core core) {
    Operands.read(core, vector, 0, vectorWords, core.sources[0]);
    Operands.scalar(core.wave, scalar, format == Format.SCRATCH ? 1 : 2, base);
    core.wave.sgprs().read(ScalarRegisters.FLAT_SCRATCH, 2, scratch);
  }

  @Override
  public void locate(Core core, Element element, int place, int size) {
    int lane = element.lane();
    Lanes addresses = core.sources[0];
    long address = base.bits() + addresses.bits(lane) + offset + (long) laneStride * lane + place;
    int causes = base.causes() | addresses.causes(lane);
    Arch arch = core.program.code().arch();
    int aperture = format == Format.FLAT ? (int) (address >>> Integer.SIZE) : 0;
    if (format == Format.SCRATCH || aperture == arch.privateAperture()) {
      long own = address & Bits.DWORD;
      int waveSize = core.wave.size();
      long interleaved = (own / 4 * waveSize + lane) * 4 + own % 4;
      element.at(
          Element.Target.MEMORY, scratch.bits() + interleaved, size, causes | scratch.causes());
      element.interleave(4 * waveSize - 4);
    } else if (aperture == arch.sharedAperture()) {
      element.at(Element.Target.LDS, address & Bits.DWORD, size, causes);
    } else {
      element.at(Element.Target.MEMORY, address, size, causes);
      if (format == Format.FLAT) {
        element.allowLds();
      }
    }
  }
}
