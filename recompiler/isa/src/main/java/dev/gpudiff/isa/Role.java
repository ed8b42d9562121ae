package dev.gpudiff.isa;

import java.util.List;

/**
 * What an operand is to its instruction. Roles are the same in every encoding of an opcode, and
 * operands that an encoding only implies (VCC in VOP2, the addend of {@code v_fmac_f32}) are there
 * like any other.
 */
public enum Role {
  /**
   * The result: VDST, the SDST of a scalar instruction or of {@code v_readlane_b32}, and what a
   * load or a returning atomic writes. An atomic that returns nothing has none.
   */
  DST,
  /** The lane mask that a vector compare or a carry writes. {@code v_cmpx} has none. */
  MASK_DST,
  /**
   * The first source. The register of an SOPK instruction is here when it is read, so {@code
   * s_addk_i32} has it as {@link #DST} too; the literal of {@code s_setreg_imm32_b32} is here.
   */
  SRC0,
  /** The second source; the constant of {@code v_fmamk} and {@code v_madmk}. */
  SRC1,
  /**
   * The third source: also a carry-in, the mask of {@code v_cndmask_b32}, the accumulator of {@code
   * mac}, {@code fmac} and {@code dot*c} forms, and the constant of {@code v_fmaak} and {@code
   * v_madak}.
   */
  SRC2,
  /** The per-lane address, index or offset; absent when it is {@code off}. */
  ADDR,
  /** What a store or an atomic sends to memory; DATA0 of DS. */
  DATA,
  /** DATA1 of DS. */
  DATA1,
  /** SBASE, SRSRC or SADDR: a scalar address or descriptor; absent when it is {@code off}. */
  BASE,
  /** The scalar offset of SMEM, MUBUF and MTBUF; the null register when SMEM has none. */
  SOFFSET,
  /** The sampler of an image instruction. */
  SAMPLER;

  /** The sources in order; a source's place here is its bit in {@link Field#NEG} and the like. */
  static final List<Role> SOURCES = List.of(SRC0, SRC1, SRC2);
}
