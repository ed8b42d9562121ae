package dev.gpudiff.isa;

/** Where an encoding keeps an operand, whose code is its number in a 9-bit source field. */
sealed interface Slot {
  int read(long instruction);

  long write(int code);

  default boolean holds(int code) {
    return read(write(code)) == code;
  }

  /** Returns a field that holds the code itself. */
  static Slot code(Bits bits) {
    return new Coded(bits, 0);
  }

  /** Returns a field that holds a vector register's index. */
  static Slot vgpr(int position) {
    return new Coded(Bits.bits(position, 8), OperandCodes.VGPR0);
  }

  /** Returns an operand that takes no bits. */
  static Slot implied(int code) {
    return new Coded(Bits.NONE, code);
  }

  /** A field that holds the code with the bits of {@code flipped} inverted. */
  record Coded(Bits bits, int flipped) implements Slot {
    @Override
    public int read(long instruction) {
      return bits.read(instruction) ^ flipped;
    }

    @Override
    public long write(int code) {
      return bits.write(code ^ flipped);
    }
  }

  /** The result of an SDWA compare: VCC, unless a flag says that a register is named. */
  record SdwaMask() implements Slot {
    private static final Bits REGISTER = Bits.bits(40, 7);
    private static final long NAMED = 1L << 47;

    @Override
    public int read(long instruction) {
      return (instruction & NAMED) == 0 ? Operand.Sgpr.VCC_LO : REGISTER.read(instruction);
    }

    @Override
    public long write(int code) {
      return code == Operand.Sgpr.VCC_LO ? 0 : NAMED | REGISTER.write(code);
    }
  }
}
