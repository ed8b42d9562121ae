package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.memory.Range;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Scalar loads, and the scalar stores and atomics of gfx1013. */
final class ScalarMemory extends Family {
  /** {@code s_scratch} counts its offset register in units of this many bytes. */
  private static final int SCRATCH_UNIT = 64;

  ScalarMemory() {
    Map<String, Function<Instruction, Addressing>> spaces =
        Map.of(
            "s_",
            instruction -> byPointer(instruction, 1),
            "s_scratch_",
            instruction -> byPointer(instruction, SCRATCH_UNIT),
            "s_buffer_",
            ScalarMemory::byDescriptor);
    spaces.forEach(this::defineSpace);
    ignore("s_gl1_inv", "s_dcache_inv", "s_dcache_wb", "s_dcache_discard", "s_dcache_discard_x2");
    ignore("s_atc_probe", "s_atc_probe_buffer");
  }

  private void defineSpace(String prefix, Function<Instruction, Addressing> addressing) {
    Semantics load =
        instruction -> new Load(instruction, addressing.apply(instruction), Shape.DWORDS);
    for (String form : List.of("dword", "dwordx2", "dwordx4")) {
      act(prefix + "load_" + form, load);
      act(
          prefix + "store_" + form,
          instruction -> new Store(instruction, addressing.apply(instruction), Shape.DWORDS));
    }
    if (prefix.contains("scratch")) {
      return;
    }
    act(prefix + "load_dwordx8", load);
    act(prefix + "load_dwordx16", load);
    for (AtomicOperation operation : VectorMemory.INTEGER_ATOMICS) {
      String name = prefix + "atomic_" + operation;
      act(name, instruction -> Atomic.of(instruction, addressing.apply(instruction), operation));
      alias(name, name + "_x2");
    }
  }

  private static Addressing byPointer(Instruction instruction, int offsetUnit) {
    Operand pointer = instruction.operand(Role.BASE);
    Operand offset = Operands.orZero(instruction, Role.SOFFSET);
    int immediate = instruction.field(Field.OFFSET);
    Value address = new Value();
    return new Addressing() {
      @Override
      public void prepare(Core core) {
        Operands.scalar(core.wave, pointer, 2, address);
        Value added = Operands.scalar(core.wave, offset, 1, core.cell);
        long sum = address.bits() + added.bits() * offsetUnit + immediate;
        address.set(sum & -Integer.BYTES, -1, address.causes() | added.causes());
      }

      @Override
      public void locate(Core core, Element element, int place, int size) {
        element.at(Element.Target.MEMORY, address.bits() + place, size, address.causes());
      }
    };
  }

  private static Addressing byDescriptor(Instruction instruction) {
    Descriptor descriptor = new Descriptor(instruction);
    Operand register = Operands.orZero(instruction, Role.SOFFSET);
    int immediate = instruction.field(Field.OFFSET);
    Value added = new Value();
    return new Addressing() {
      @Override
      public void prepare(Core core) {
        descriptor.read(core.wave);
        Operands.scalar(core.wave, register, 1, added);
      }

      @Override
      public void locate(Core core, Element element, int place, int size) {
        long base = descriptor.base() & -Integer.BYTES;
        long offset = ((added.bits() + immediate) & -Integer.BYTES) + place & Bits.DWORD;
        long limit = descriptor.records() * Math.max(1, descriptor.stride());
        element.at(
            offset + size > limit ? Element.Target.NOTHING : Element.Target.MEMORY,
            base + offset,
            size,
            descriptor.causes() | added.causes());
        if (added.causes() != 0 && descriptor.causes() == 0) {
          element.confine(new Range(base, limit));
        }
      }
    };
  }
}
