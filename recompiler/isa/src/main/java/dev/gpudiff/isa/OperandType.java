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
  B512
}
