package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Role;

/** A buffer descriptor, read from four scalar registers; reusable. */
final class Descriptor {
  private final int register;
  private final Value low = new Value();
  private final Value high = new Value();

  Descriptor(Instruction instruction) {
    register = Operands.index(instruction.operand(Role.BASE));
  }

  void read(Wave wave) {
    wave.sgprs().read(register, 2, low);
    wave.sgprs().read(register + 2, 2, high);
  }

  int causes() {
    return low.causes() | high.causes();
  }

  long base() {
    return low.bits() & Bits.low(48);
  }

  long stride() {
    return low.bits() >>> 48 & Bits.low(14);
  }

  boolean isSwizzled() {
    return low.bits() < 0;
  }

  long records() {
    return high.bits() & Bits.DWORD;
  }

  int select(int component) {
    return lastWord(3 * component, 3);
  }

  int format() {
    return lastWord(12, 7);
  }

  int indexStride() {
    return 8 << lastWord(21, 2);
  }

  boolean addsLane() {
    return lastWord(23, 1) != 0;
  }

  int boundsMode() {
    return lastWord(28, 2);
  }

  /** Returns 0 for a buffer; an image's descriptor has 2 or 3 here. */
  int type() {
    return lastWord(30, 2);
  }

  private int lastWord(int shift, int width) {
    return (int) (high.bits() >>> (Integer.SIZE + shift) & Bits.low(width));
  }
}
