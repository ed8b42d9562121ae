package dev.gpudiff.isa;

import dev.gpudiff.isa.Operand.Constant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How constants are written, which depends on the operand's type. */
final class ConstantSyntax {
  private static final Pattern REAL =
      Pattern.compile(
          "(?i)(-?)\\s*(0x\\p{XDigit}*\\.?\\p{XDigit}*p[-+]?\\d+"
              + "|(?:\\d+\\.\\d*|\\.\\d+)(?:e[-+]?\\d+)?|\\d+e[-+]?\\d+)(?![\\w.])");

  private ConstantSyntax() {}

  static String hex(int value) {
    return "0x" + Integer.toHexString(value);
  }

  /**
   * Prints a constant as LLVM does: a literal that equals an inline constant looks like one.
   *
   * @param type the type that decides its spelling
   */
  static String print(Constant constant, OperandType type) {
    if (Constants.isFloat(constant.code()) && type == OperandType.B16) {
      return hex(Constants.FLOATS.get(constant.code() - Constants.FIRST_FLOAT).half());
    }
    int code = constant.code();
    int dword = Constants.dword(constant, type);
    if (code == Constant.LITERAL) {
      long wide = type == OperandType.F64 ? constant.bits() : Integer.toUnsignedLong(dword);
      long narrow = type == OperandType.F16 ? (short) dword : dword;
      code = Constants.code(Constants.isWide(type) ? wide : narrow, type);
    }
    if (code == Constant.LITERAL) {
      return hex(width(type) == 16 ? dword & 0xffff : dword);
    } else if (!Constants.isFloat(code)) {
      return Long.toString(Constants.inline(code, OperandType.I64).bits());
    }
    Constants.InlineFloat inline = Constants.FLOATS.get(code - Constants.FIRST_FLOAT);
    return Constants.isWide(type)
        ? Double.toString(Double.longBitsToDouble(inline.wide()))
        : inline.text();
  }

  /** Reads a number with a point or an exponent, if one is next. */
  static @Nullable Double real(Cursor cursor) {
    Matcher real = cursor.match(REAL);
    try {
      return real == null ? null : Double.valueOf(real.group(1) + real.group(2));
    } catch (NumberFormatException e) {
      throw cursor.error("a hexadecimal float needs a digit");
    }
  }

  static int width(OperandType type) {
    if (Constants.isWide(type)) {
      return 64;
    }
    return type == OperandType.B16 || type == OperandType.F16 ? 16 : 32;
  }

  static Constant ofInteger(long value, OperandType type, Cursor cursor) {
    int code = Constants.code(value, type);
    if (Constants.isWide(type) && code != Constant.LITERAL) {
      return Constants.inline(code, type);
    }
    int width = Math.min(32, width(type));
    if (value < -(1L << width - 1) || value >= 1L << width) {
      throw cursor.error("0x" + Long.toHexString(value) + " does not fit in " + width + " bits");
    }
    return switch (type) {
      case B64, I64 -> Constants.literal((int) value, type);
      case F64 -> shortest(value << 32, (int) value, type);
      case F16 -> shortest((short) value, (int) value & 0xffff, type);
      case B16 -> shortest(value, (int) value & 0xffff, type);
      default -> shortest((int) value, (int) value, type);
    };
  }

  static Constant ofReal(double value, OperandType type, Cursor cursor) {
    if (Constants.isWide(type)) {
      long bits = Double.doubleToLongBits(value);
      if (type == OperandType.F64) {
        return shortest(bits, (int) (bits >>> 32), type);
      }
      int code = Constants.code(bits, type);
      if (code == Constant.LITERAL) {
        throw cursor.error("a 64-bit integer operand takes no float but the inline ones");
      }
      return Constants.inline(code, type);
    }
    if (type == OperandType.F16 || type == OperandType.PK_F16) {
      return ofInteger(half(value, cursor), type, cursor);
    }
    if (type == OperandType.B16) {
      // LLVM holds the value to a half's range, yet encodes it as a single.
      half(value, cursor);
    }
    float single = (float) value;
    if (Float.isInfinite(single) || (Math.abs(single) < Float.MIN_NORMAL && single != value)) {
      throw cursor.error(value + " is out of the range of a 32-bit float");
    }
    int bits = Float.floatToIntBits(single);
    return shortest(bits, bits, type);
  }

  /** Rounds to nearest even. As in LLVM, a denormal must be exact. */
  private static int half(double value, Cursor cursor) {
    int bits = Half.nearest(value);
    double rounded = Half.value(bits);
    if (Double.isInfinite(rounded) || (Math.abs(rounded) < Half.LEAST_NORMAL && rounded != value)) {
      throw cursor.error(value + " is out of the range of a 16-bit float");
    }
    return bits;
  }

  private static Constant shortest(long value, int literal, OperandType type) {
    int code = Constants.code(value, type);
    return code == Constant.LITERAL
        ? Constants.literal(literal, type)
        : Constants.inline(code, type);
  }
}
