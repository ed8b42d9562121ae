package dev.gpudiff.recompiler.ir;

import org.lwjgl.util.spvc.Spv;

/**
 * The host's float instructions, each with its SPIR-V. Drivers differ on them, so they are never
 * folded at compile time.
 */
public enum HostFloat {
  ADD(Spv.SpvOpFAdd),
  SUB(Spv.SpvOpFSub),
  MUL(Spv.SpvOpFMul),
  DIV(Spv.SpvOpFDiv),
  FMA(Spv.SpvOpExtInst, 50),
  /** This and {@link #MAX} prefer a number to a NaN. */
  MIN(Spv.SpvOpExtInst, 79),
  MAX(Spv.SpvOpExtInst, 80),
  ROUND_EVEN(Spv.SpvOpExtInst, 2),
  TRUNC(Spv.SpvOpExtInst, 3),
  FLOOR(Spv.SpvOpExtInst, 8),
  CEIL(Spv.SpvOpExtInst, 9),
  FRACT(Spv.SpvOpExtInst, 10),
  SIN(Spv.SpvOpExtInst, 13),
  COS(Spv.SpvOpExtInst, 14),
  EXP2(Spv.SpvOpExtInst, 29),
  LOG2(Spv.SpvOpExtInst, 30),
  SQRT(Spv.SpvOpExtInst, 31),
  INVERSE_SQRT(Spv.SpvOpExtInst, 32),
  /** This and the next three are false for a NaN. */
  LESS(Spv.SpvOpFOrdLessThan),
  AT_MOST(Spv.SpvOpFOrdLessThanEqual),
  EQUAL(Spv.SpvOpFOrdEqual),
  NOT_EQUAL(Spv.SpvOpFOrdNotEqual),
  FROM_UNSIGNED(Spv.SpvOpConvertUToF),
  FROM_SIGNED(Spv.SpvOpConvertSToF),
  /** Two f32 in, a dword of two halves out. */
  PACK_HALVES(Spv.SpvOpExtInst, 58),
  /** The low half of a dword, as an f32. */
  UNPACK_HALF(Spv.SpvOpExtInst, 62),
  /** Two dwords in, an f64 out. */
  PACK_DOUBLE(Spv.SpvOpBitcast),
  /** The low dword of an f64. */
  DOUBLE_LOW(Spv.SpvOpBitcast),
  DOUBLE_HIGH(Spv.SpvOpBitcast);

  private final int opcode;
  private final int extended;

  HostFloat(int opcode) {
    this(opcode, 0);
  }

  HostFloat(int opcode, int extended) {
    this.opcode = opcode;
    this.extended = extended;
  }

  /** Returns the SPIR-V opcode. */
  public int opcode() {
    return opcode;
  }

  /** Returns the number in GLSL.std.450, or 0 for a core instruction. */
  public int extended() {
    return extended;
  }
}
