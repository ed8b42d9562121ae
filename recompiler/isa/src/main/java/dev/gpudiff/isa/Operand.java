package dev.gpudiff.isa;

import java.util.List;

/** A register range, a constant or a piece of read-only machine state. */
public sealed interface Operand {
  /** {@code count} vector registers from {@code v[index]}. */
  record Vgpr(int index, int count) implements Operand {}

  /** Vector registers that need not be adjacent: an image's NSA address, or an export's data. */
  record VgprList(List<Integer> indices) implements Operand {}

  /**
   * {@code count} scalar registers from {@code index}, numbered as in the encoding: 0 to 105 are
   * {@code s0} to {@code s105}, and the named registers follow.
   */
  record Sgpr(int index, int count) implements Operand {
    public static final int VCC_LO = 106;
    public static final int VCC_HI = 107;
    public static final int TTMP0 = 108;
    public static final int M0 = 124;

    /** Reads as zero at any width; writes vanish. */
    public static final int NULL = 125;

    public static final int EXEC_LO = 126;
    public static final int EXEC_HI = 127;
  }

  /**
   * An inline constant or a literal.
   *
   * @param code the source field: 128 to 208 and 240 to 248 inline, {@link #LITERAL} otherwise
   * @param bits what the operand's {@link OperandType} makes of it: 64 bits for the 64-bit types
   *     and a wave64 mask, otherwise the zero-extended dword that a register would have to hold
   */
  record Constant(int code, long bits) implements Operand {
    public static final int LITERAL = 255;
  }

  /** Machine state that only a source field can name. */
  enum Special implements Operand {
    SHARED_BASE,
    SHARED_LIMIT,
    PRIVATE_BASE,
    PRIVATE_LIMIT,
    POPS_EXITING_WAVE_ID,
    VCCZ,
    EXECZ,
    SCC,
    LDS_DIRECT
  }
}
