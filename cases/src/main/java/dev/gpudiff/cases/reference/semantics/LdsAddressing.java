package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import java.util.function.LongBinaryOperator;

/** The addresses of DS instructions. */
final class LdsAddressing {
  private static final int WIDE_STRIDE = 64;

  private LdsAddressing() {}

  /** Returns the addressing by a register and one offset, or two. */
  static Addressing of(Instruction instruction) {
    int offset = instruction.field(Field.OFFSET);
    if (!instruction.opcode().has(Trait.TWO_OFFSETS)) {
      return byRegister(instruction, (address, place) -> address + offset + place);
    }
    int size = instruction.mnemonic().endsWith("b64") ? Long.BYTES : Integer.BYTES;
    int unit = instruction.mnemonic().contains("st64") ? WIDE_STRIDE * size : size;
    return byRegister(
        instruction,
        (address, place) ->
            address + (place < size ? offset & 0xff : offset >>> 8) * unit + place % size);
  }

  /** Returns an addressing that maps the address register and an element's place to an address. */
  static Addressing byRegister(Instruction instruction, LongBinaryOperator formula) {
    Operand register = instruction.operand(Role.ADDR);
    return new Addressing() {
      @Override
      public void prepare(Core core) {
        Operands.read(core, register, 0, 1, core.sources[0]);
      }

      @Override
      public void locate(Core core, Element element, int place, int size) {
        Lanes addresses = core.sources[0];
        long address = formula.applyAsLong(addresses.bits(element.lane()), place);
        element.at(
            Element.Target.LDS, address & Bits.DWORD, size, addresses.causes(element.lane()));
      }
    };
  }

  /** Returns the addressing by M0, with a dword for each lane. */
  static Addressing fromM0(int offset) {
    Value base = new Value();
    return new Addressing() {
      @Override
      public void prepare(Core core) {
        core.wave.sgprs().read(Operand.Sgpr.M0, 1, base).field(0, Short.SIZE);
      }

      @Override
      public void locate(Core core, Element element, int place, int size) {
        long address = base.bits() + offset + (long) Integer.BYTES * element.lane();
        element.at(Element.Target.LDS, address & Bits.DWORD, size, base.causes());
      }
    };
  }
}
