package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import java.util.List;

/** Buffer, flat, global and scratch instructions. */
final class VectorMemory extends Family {
  /** The atomics that scalar memory has too. */
  static final List<AtomicOperation> INTEGER_ATOMICS =
      List.of(
          AtomicOperation.SWAP,
          AtomicOperation.CMPSWAP,
          AtomicOperation.ADD,
          AtomicOperation.SUB,
          AtomicOperation.SMIN,
          AtomicOperation.UMIN,
          AtomicOperation.SMAX,
          AtomicOperation.UMAX,
          AtomicOperation.AND,
          AtomicOperation.OR,
          AtomicOperation.XOR,
          AtomicOperation.INC,
          AtomicOperation.DEC);

  private static final List<AtomicOperation> FLOAT_ATOMICS =
      List.of(AtomicOperation.FCMPSWAP, AtomicOperation.FMIN, AtomicOperation.FMAX);

  VectorMemory() {
    for (String space : List.of("buffer", "flat", "global", "scratch")) {
      defineTransfers(space);
    }
    for (String space : List.of("buffer", "flat", "global")) {
      for (List<AtomicOperation> operations : List.of(INTEGER_ATOMICS, FLOAT_ATOMICS)) {
        for (AtomicOperation operation : operations) {
          atomic(space + "_atomic_" + operation, operation);
          atomic(space + "_atomic_" + operation + "_x2", operation);
        }
      }
    }
    atomic("buffer_atomic_csub", AtomicOperation.CSUB);
    atomic("global_atomic_csub", AtomicOperation.CSUB);
    load("global_load_dword_addtid", Shape.DWORDS);
    store("global_store_dword_addtid", Shape.DWORDS);

    for (String space : List.of("buffer", "tbuffer")) {
      for (String components : List.of("x", "xy", "xyz", "xyzw")) {
        formatted(space, components, Shape.Part.WHOLE);
        formatted(space, components, Shape.Part.LOW);
      }
    }
    formatted("buffer", "x", Shape.Part.HIGH);
    ignore("buffer_gl0_inv", "buffer_gl1_inv");
  }

  private void defineTransfers(String space) {
    for (String form : List.of("dword", "dwordx2", "dwordx3", "dwordx4")) {
      load(space + "_load_" + form, Shape.DWORDS);
      store(space + "_store_" + form, Shape.DWORDS);
    }
    for (Shape.Part part : Shape.Part.values()) {
      load(space + "_load_ubyte" + part.suffix, new Shape(1, false, part));
      load(space + "_load_sbyte" + part.suffix, new Shape(1, true, part));
      if (part != Shape.Part.WHOLE) {
        load(space + "_load_short" + part.suffix, new Shape(2, false, part));
      }
      if (part != Shape.Part.LOW) {
        store(space + "_store_byte" + part.suffix, new Shape(1, false, part));
        store(space + "_store_short" + part.suffix, new Shape(2, false, part));
      }
    }
    load(space + "_load_ushort", new Shape(2, false, Shape.Part.WHOLE));
    load(space + "_load_sshort", new Shape(2, true, Shape.Part.WHOLE));
  }

  private void load(String mnemonic, Shape shape) {
    act(mnemonic, instruction -> new Load(instruction, addressing(instruction), shape));
  }

  private void store(String mnemonic, Shape shape) {
    act(mnemonic, instruction -> new Store(instruction, addressing(instruction), shape));
  }

  private void atomic(String mnemonic, AtomicOperation operation) {
    act(mnemonic, instruction -> Atomic.of(instruction, addressing(instruction), operation));
  }

  private void formatted(String space, String components, Shape.Part part) {
    String form = "_format" + part.suffix + "_" + components;
    int count = components.length();
    act(
        space + "_load" + form,
        instruction -> new FormattedAccess(instruction, count, part).load());
    act(
        space + "_store" + form,
        instruction -> new FormattedAccess(instruction, count, part).store());
  }

  private static Addressing addressing(Instruction instruction) {
    return instruction.opcode().format() == Format.MUBUF
        ? new BufferAddressing(instruction)
        : new FlatAddressing(instruction);
  }
}
