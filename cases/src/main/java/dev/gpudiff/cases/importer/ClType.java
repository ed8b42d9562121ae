package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.cases.importer.PiglitSection.Setting;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A scalar type of OpenCL C, whose values are read as piglit's C code reads them. */
enum ClType {
  CHAR(ElementType.I8),
  UCHAR(ElementType.U8),
  SHORT(ElementType.I16),
  USHORT(ElementType.U16),
  INT(ElementType.I32),
  UINT(ElementType.U32),
  LONG(ElementType.I64),
  ULONG(ElementType.U64),
  HALF(ElementType.F16),
  FLOAT(ElementType.F32),
  DOUBLE(ElementType.F64);

  private final ElementType element;

  ClType(ElementType element) {
    this.element = element;
  }

  /** Returns the type of a scalar, or of a vector's components. */
  static Optional<ClType> named(String name) {
    return Arrays.stream(values())
        .filter(type -> name.matches(type.name().toLowerCase(Locale.ROOT) + "(2|3|4|8|16)?"))
        .findFirst();
  }

  ElementType element() {
    return element;
  }

  /** Returns the bits of a value. As in C, an integer that is too wide loses its high bits. */
  long parse(String word, Setting where) {
    try {
      return switch (this) {
        case HALF -> halfBits(real(word));
        case FLOAT -> floatBits(real(word));
        case DOUBLE -> Double.doubleToRawLongBits(real(word));
        default -> element.truncate(integer(word));
      };
    } catch (NumberFormatException e) {
      throw where.error("'" + word + "' is not a value of type " + name().toLowerCase(Locale.ROOT));
    }
  }

  private long integer(String word) {
    String digits =
        word.toLowerCase(Locale.ROOT).replaceFirst(element.isSigned() ? "^[+-]" : "^\\+", "");
    if (!digits.matches("0x[0-9a-f]+|[0-9]+")) {
      throw new NumberFormatException();
    }
    BigInteger magnitude;
    if (digits.startsWith("0x")) {
      magnitude = new BigInteger(digits.substring(2), 16);
    } else if (digits.startsWith("0")) {
      magnitude = new BigInteger(digits.replaceFirst("[89].*", ""), 8);
    } else {
      magnitude = new BigInteger(digits);
    }
    if (word.startsWith("-")) {
      return magnitude.bitLength() < 64 ? -magnitude.longValue() : Long.MIN_VALUE;
    }
    return magnitude.bitLength() <= 64 ? magnitude.longValue() : -1;
  }

  private static double real(String word) {
    String text = word.toLowerCase(Locale.ROOT).replaceFirst("^[+-]", "");
    double magnitude;
    if (text.equals("nan")) {
      magnitude = Double.NaN;
    } else if (text.matches("inf(inity)?")) {
      magnitude = Double.POSITIVE_INFINITY;
    } else if (text.startsWith("0x")) {
      magnitude = Double.parseDouble(text.contains("p") ? text : text + "p0");
    } else if (text.matches("[0-9.]+(e[+-]?[0-9]+)?")) {
      magnitude = Double.parseDouble(text);
    } else {
      throw new NumberFormatException();
    }
    return Math.copySign(magnitude, word.startsWith("-") ? -1 : 1);
  }

  private static long floatBits(double value) {
    long sign = Double.doubleToRawLongBits(value) >>> 63 << 31;
    return sign | Float.floatToIntBits((float) Math.abs(value));
  }

  /**
   * piglit moves a double's fields into a half with no rounding and no check of range, and its
   * tests' values rely on that: some spell a NaN as a number just past the largest half.
   */
  private static long halfBits(double value) {
    long bits = Double.doubleToRawLongBits(value);
    long exponent = bits >>> 52 & 0x7ff;
    long rebiased = exponent == 0 || exponent == 0x7ff ? exponent : exponent - 1023 + 15;
    return (bits >>> 63 << 15 | rebiased << 10 | bits >>> 42 & 0x3ff) & 0xffff;
  }
}
