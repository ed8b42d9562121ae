package dev.gpudiff.isa;

import java.util.List;

/** What inline constants and literals mean at each operand type. */
final class Constants {
  /** A float that has a code of its own, at each width. */
  record InlineFloat(String text, int half, int single, long wide) {
    long bits(OperandType type) {
      return switch (type) {
        case F16, PK_F16 -> half;
        case B64, I64, F64 -> wide;
        default -> Integer.toUnsignedLong(single);
      };
    }
  }

  static final int ZERO = 128;
  static final int FIRST_FLOAT = 240;
  static final List<InlineFloat> FLOATS =
      List.of(
          new InlineFloat("0.5", 0x3800, 0x3f000000, 0x3fe0000000000000L),
          new InlineFloat("-0.5", 0xb800, 0xbf000000, 0xbfe0000000000000L),
          new InlineFloat("1.0", 0x3c00, 0x3f800000, 0x3ff0000000000000L),
          new InlineFloat("-1.0", 0xbc00, 0xbf800000, 0xbff0000000000000L),
          new InlineFloat("2.0", 0x4000, 0x40000000, 0x4000000000000000L),
          new InlineFloat("-2.0", 0xc000, 0xc0000000, 0xc000000000000000L),
          new InlineFloat("4.0", 0x4400, 0x40800000, 0x4010000000000000L),
          new InlineFloat("-4.0", 0xc400, 0xc0800000, 0xc010000000000000L),
          new InlineFloat("0.15915494", 0x3118, 0x3e22f983, 0x3fc45f306dc9c882L));

  private static final int LARGEST = 64;
  private static final int SMALLEST = -16;

  private Constants() {}

  static boolean isInline(int code) {
    return (code >= ZERO && code <= ZERO + LARGEST - SMALLEST) || isFloat(code);
  }

  static boolean isFloat(int code) {
    return code >= FIRST_FLOAT && code < FIRST_FLOAT + FLOATS.size();
  }

  static boolean isSmallInteger(long value) {
    return value >= SMALLEST && value <= LARGEST;
  }

  static boolean isWide(OperandType type) {
    return type == OperandType.B64 || type == OperandType.I64 || type == OperandType.F64;
  }

  static Operand.Constant inline(int code, OperandType type) {
    if (isFloat(code)) {
      return new Operand.Constant(code, FLOATS.get(code - FIRST_FLOAT).bits(type));
    }
    int value = code <= ZERO + LARGEST ? code - ZERO : ZERO + LARGEST - code;
    return new Operand.Constant(code, isWide(type) ? value : Integer.toUnsignedLong(value));
  }

  static Operand.Constant literal(int dword, OperandType type) {
    long bits =
        switch (type) {
          case F64 -> (long) dword << 32;
          case I64 -> dword;
          default -> Integer.toUnsignedLong(dword);
        };
    return new Operand.Constant(Operand.Constant.LITERAL, bits);
  }

  /** Returns the dword that encodes a literal. */
  static int dword(Operand.Constant literal, OperandType type) {
    return (int) (type == OperandType.F64 ? literal.bits() >>> 32 : literal.bits());
  }

  /**
   * Returns the code of the inline constant with this value, or {@link Operand.Constant#LITERAL}.
   *
   * @param value sign-extended from the operand's width
   */
  static int code(long value, OperandType type) {
    if (isSmallInteger(value)) {
      return (int) (value >= 0 ? ZERO + value : ZERO + LARGEST - value);
    }
    long bits = isWide(type) ? value : value & (type == OperandType.F16 ? 0xffff : 0xffffffffL);
    for (int index = 0; index < FLOATS.size(); index++) {
      if (FLOATS.get(index).bits(type) == bits) {
        return FIRST_FLOAT + index;
      }
    }
    return Operand.Constant.LITERAL;
  }
}
