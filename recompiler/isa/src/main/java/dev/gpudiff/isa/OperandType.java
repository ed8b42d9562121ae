package dev.gpudiff.isa;

/** How an instruction reads or writes an operand. This decides what a constant in it means. */
public enum OperandType {
  /** A 16-bit integer of either sign. */
  B16,
  /** A 32-bit integer of either sign, or raw bits. */
  B32,
  /** An unsigned 64-bit integer or raw bits: a literal is zero-extended. */
  B64,
  /** A signed 64-bit integer: a literal is sign-extended. */
  I64,
  F16,
  F32,
  /** A literal gives the high half. */
  F64,
  /** Two 16-bit integers. */
  PK_B16,
  /** Two halves. */
  PK_F16,
  /** A bit per lane: one register in wave32, two in wave64. */
  MASK,
  B96,
  B128,
  B256,
  B512;

  /** Returns how many registers a value takes. */
  public int dwords(int waveSize) {
    return switch (this) {
      case B16, B32, F16, F32, PK_B16, PK_F16 -> 1;
      case B64, I64, F64 -> 2;
      case MASK -> waveSize / 32;
      case B96 -> 3;
      case B128 -> 4;
      case B256 -> 8;
      case B512 -> 16;
    };
  }

  /** Returns whether it holds one float or two. */
  public boolean isFloat() {
    return this == F16 || this == F32 || this == F64 || this == PK_F16;
  }
}
