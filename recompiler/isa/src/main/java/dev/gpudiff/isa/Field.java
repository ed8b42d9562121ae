package dev.gpudiff.isa;

/** An instruction's modifiers and immediates, holding the encoding's own values unless noted. */
public enum Field {
  /** SIMM16 of SOPK and SOPP, zero-extended. */
  SIMM16,
  /** Bit n negates source n, in every encoding; NEG_LO of VOP3P. */
  NEG,
  /** Bit n takes the magnitude of source n, in every encoding but VOP3P. */
  ABS,
  /** NEG_HI of VOP3P, which the {@code mix} opcodes use as ABS. */
  NEG_HI,
  /** Bit n picks the high half of source n, and bit 3 that of the result. */
  OP_SEL,
  OP_SEL_HI,
  CLAMP,
  /** 0 none, 1 times 2, 2 times 4, 3 halved. */
  OMOD,
  /** SDWA: bit n sign-extends source n. */
  SEXT,
  /**
   * SDWA: 0 to 3 a byte, 4 and 5 a word, 6 the dword. Absent where the opcode has no such operand.
   */
  SRC0_SEL,
  SRC1_SEL,
  DST_SEL,
  /** SDWA: 0 pad with zeros, 1 sign-extend, 2 preserve. */
  DST_UNUSED,
  DPP_CTRL,
  ROW_MASK,
  BANK_MASK,
  BOUND_CTRL,
  /** DPP16 and DPP8: 1 fetches from inactive lanes too. */
  FETCH_INACTIVE,
  /** DPP8: three bits a lane. */
  LANE_SELECTS,
  /**
   * The byte offset of a memory instruction, sign-extended where the format's is signed. For DS it
   * is all 16 bits: OFFSET0 in the low byte and OFFSET1 in the high one.
   */
  OFFSET,
  OFFEN,
  IDXEN,
  GLC,
  SLC,
  DLC,
  TFE,
  LDS,
  GDS,
  /** The unified buffer format of MTBUF. */
  FORMAT,
  /** The access that {@code s_atc_probe} tries. */
  PROBE,
  /** MIMG: a bit per component. */
  DMASK,
  DIM,
  UNORM,
  R128,
  LWE,
  A16,
  D16,
  /** MIMG: how many dwords of further address registers follow. */
  NSA,
  /** EXP: where the data goes. */
  TARGET,
  /** EXP: a bit per register. */
  ENABLE,
  DONE,
  COMPR,
  VM,
  /** Interpolation: the attribute's number times 4, plus its channel. */
  ATTRIBUTE,
  /** Which vertex parameter {@code v_interp_mov_f32} reads. */
  PARAMETER,
  /** Interpolation: the attribute's high half. */
  HIGH
}
