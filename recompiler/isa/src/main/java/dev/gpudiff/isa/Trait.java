package dev.gpudiff.isa;

/** A modifier that an opcode takes, or something else that sets it apart within its format. */
public enum Trait {
  /** Its float sources take {@code neg} and {@code abs}; see {@link Opcode#takesNegAbs}. */
  NEG_ABS,
  /** Takes {@code clamp} in VOP3 and VOP3P. In SDWA every opcode with a vector result does. */
  CLAMP,
  /** Takes an output modifier in VOP3, and in SDWA when its result is a float. */
  OMOD,
  OP_SEL,
  /** The hardware applies {@code op_sel}, though LLVM 19 has no syntax for it on this opcode. */
  EXTRA_OP_SEL,
  /** The hardware ignores {@code clamp}, which LLVM 19 refuses on this opcode. */
  EXTRA_CLAMP,
  /**
   * An integer opcode on which the hardware applies {@code neg} and {@code abs} to bit 31, and
   * ignores {@code omod}. LLVM 19 takes none of them.
   */
  EXTRA_SIGNS,
  /** Bit 0 of {@link Field#OP_SEL} fetches from inactive lanes, and bit 1 is bound control. */
  LANE_FLAGS,
  /** Bit n of {@link Field#OP_SEL_HI} makes source n a half in place of an f32. */
  MIX,
  /** Float constants are spelt as halves, whatever the source's type. */
  HALF_CONSTANTS,
  /** Reads VCC, which no role names. */
  READS_VCC,
  /** Reads M0, which no role names. */
  READS_M0,
  /** May read one scalar value, where others may read two. */
  ONE_SCALAR,
  /** Another opcode with its first two sources swapped, which rules out {@code lds_direct}. */
  REVERSED,
  /** Returns the old value only with {@code glc}. DS has separate opcodes for that. */
  ATOMIC,
  /** A load that may go to LDS in place of a register. */
  TO_LDS,
  /** A buffer load that may take {@code tfe}. */
  TFE,
  /** A memory opcode with no modifiers at all. */
  BARE,
  /** DS: the offset is two separate bytes. */
  TWO_OFFSETS,
  /** DS: the offset is a lane pattern. */
  SWIZZLE,
  GDS_ONLY,
  LDS_ONLY,
  /** Interpolates either half of an attribute. */
  HIGH,
  /** MIMG: this and the next two each add a dword to the address. */
  TEXEL_OFFSET,
  BIAS,
  COMPARE,
  GRADIENTS,
  /** MIMG: its gradients are halves. */
  G16,
  /** MIMG: a level of detail, a clamp or a mip level follows the coordinates. */
  LOD,
  /** MIMG: the address is a mip level alone. */
  LOD_ONLY,
  /** MIMG: returns four texels whatever the component mask. */
  GATHER,
  /** MIMG: has no 16-bit form. */
  NO_D16,
  /** Intersects a ray with a node that a 32-bit pointer names. */
  RAY,
  /** The same with a 64-bit pointer. */
  RAY64
}
