package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;

/** The part of a register that an SDWA select names. */
record SubDword(int shift, int width) {
  private static final int FIRST_WORD = 4;
  private static final int DWORD = 6;

  static SubDword of(Instruction instruction, Field field) {
    int select = instruction.fields().getOrDefault(field, DWORD);
    if (select < FIRST_WORD) {
      return new SubDword(Byte.SIZE * select, Byte.SIZE);
    }
    return select < DWORD
        ? new SubDword(Short.SIZE * (select - FIRST_WORD), Short.SIZE)
        : new SubDword(0, Integer.SIZE);
  }

  long mask() {
    return Bits.low(width) << shift;
  }

  /** Moves the part down to bit 0. */
  long extract(long bits, boolean signed) {
    return extend(bits >>> shift, signed);
  }

  /** Moves a value up into the part. */
  long place(long bits, boolean signed) {
    return extend(bits, signed) << shift;
  }

  private long extend(long bits, boolean signed) {
    return signed ? Bits.signed(bits, width) : bits & Bits.low(width);
  }
}
