package dev.gpudiff.cases.format;

import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.Half;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The type of the values in a list. Values travel as their bits, zero-extended to a long. */
public enum ElementType {
  U8(1),
  U16(2),
  U32(4),
  U64(8),
  I8(1),
  I16(2),
  I32(4),
  I64(8),
  F16(2),
  F32(4),
  F64(8);

  static final List<String> KEYS = Arrays.stream(values()).map(ElementType::key).toList();

  private static final Pattern FINITE =
      Pattern.compile(
          "([0-9]++\\.?[0-9]*+|\\.[0-9]++)(e[+-]?[0-9]++)?|0x([0-9a-f]++\\.?[0-9a-f]*+)p[+-]?[0-9]++");

  private final int size;

  ElementType(int size) {
    this.size = size;
  }

  static ElementType of(String key) {
    return values()[KEYS.indexOf(key)];
  }

  /** Returns the key that introduces a list of this type. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the size in bytes. */
  public int size() {
    return size;
  }

  public boolean isFloat() {
    return compareTo(F16) >= 0;
  }

  public boolean isSigned() {
    return compareTo(I8) >= 0;
  }

  /** Returns a value's bits without those above the type's. */
  public long truncate(long bits) {
    return bits & -1L >>> 64 - 8 * size;
  }

  /** Returns text that a case file reads back as these bits, or for a NaN as one of its sign. */
  public String format(long bits) {
    if (!isFloat()) {
      return isSigned() ? Long.toString(signExtend(bits)) : "0x" + Long.toHexString(truncate(bits));
    }
    double magnitude = Math.abs(toDouble(bits));
    String sign = (bits & signBit()) == 0 ? "" : "-";
    if (!Double.isFinite(magnitude)) {
      return sign + (Double.isNaN(magnitude) ? "nan" : "inf");
    }
    return sign + (this == F64 ? Double.toString(magnitude) : Float.toString((float) magnitude));
  }

  long signBit() {
    return 1L << 8 * size - 1;
  }

  /** Returns a value with its top bit copied upward. */
  public long signExtend(long bits) {
    return bits << 64 - 8 * size >> 64 - 8 * size;
  }

  /** Reads a value, and returns its bits. */
  public long parse(Node node) {
    if (isFloat()) {
      return parseFloat(node);
    }
    return truncate(isSigned() ? node.signed(8 * size) : node.unsigned(8 * size));
  }

  /** Reads a little-endian value. */
  public long load(byte[] bytes, int index) {
    long bits = 0;
    for (int i = size - 1; i >= 0; i--) {
      bits = bits << 8 | bytes[index + i] & 0xff;
    }
    return bits;
  }

  /** Writes a little-endian value. */
  public void store(byte[] bytes, int index, long bits) {
    for (int i = 0; i < size; i++) {
      bytes[index + i] = (byte) (bits >>> 8 * i);
    }
  }

  /** Returns the value of a float's bits. */
  public double toDouble(long bits) {
    return switch (this) {
      case F16 -> Half.value((int) bits);
      case F32 -> Float.intBitsToFloat((int) bits);
      default -> Double.longBitsToDouble(bits);
    };
  }

  /** Returns the bits of the float nearest to a number. */
  public long fromDouble(double value) {
    return (value < 0 ? signBit() : 0) | magnitudeBits(Math.abs(value));
  }

  private long parseFloat(Node node) {
    String text = node.isScalar() ? node.text().toLowerCase(Locale.ROOT) : "";
    long sign = text.startsWith("-") ? signBit() : 0;
    String magnitude = text.replaceFirst("^[+-]", "");
    if (magnitude.matches("\\.?nan")) {
      return sign | magnitudeBits(Double.NaN);
    }
    if (magnitude.matches("\\.?inf(inity)?")) {
      return sign | magnitudeBits(Double.POSITIVE_INFINITY);
    }
    if (!FINITE.matcher(magnitude).matches()) {
      throw node.mustBe(
          "a number such as 1.5, 0x1.8p0, inf or nan (bits go in a u" + 8 * size + " list)");
    }
    long bits =
        magnitudeBits(this == F32 ? Float.parseFloat(magnitude) : Double.parseDouble(magnitude));
    if (Double.isInfinite(toDouble(bits))) {
      throw node.mustBe("within the range of " + key() + ", or inf");
    }
    return sign | bits;
  }

  private long magnitudeBits(double magnitude) {
    return switch (this) {
      case F16 -> Half.nearest(magnitude);
      case F32 -> Float.floatToIntBits((float) magnitude);
      default -> Double.doubleToLongBits(magnitude);
    };
  }
}
