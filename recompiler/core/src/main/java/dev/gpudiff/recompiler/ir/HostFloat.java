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
  FMA(Spv.SpvOpExtInst, 50),
  FROM_UNSIGNED(Spv.SpvOpConvertUToF),
  FROM_SIGNED(Spv.SpvOpConvertSToF);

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
