package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import java.util.Locale;

/** An integer type, as mnemonics spell it. */
enum IntegerType {
  I16(16, true),
  U16(16, false),
  I32(32, true),
  U32(32, false),
  I64(64, true),
  U64(64, false);

  private final int width;
  private final boolean signed;

  IntegerType(int width, boolean signed) {
    this.width = width;
    this.signed = signed;
  }

  int width() {
    return width;
  }

  /** Returns the number that the low bits stand for. */
  long of(long bits) {
    return signed ? Bits.signed(bits, width) : bits & Bits.low(width);
  }

  int compare(long a, long b) {
    return signed ? Long.compare(of(a), of(b)) : Long.compareUnsigned(of(a), of(b));
  }

  long min(long a, long b) {
    return compare(a, b) < 0 ? a : b;
  }

  long max(long a, long b) {
    return compare(a, b) > 0 ? a : b;
  }

  /** Returns the least value of a type narrower than 64 bits. */
  long least() {
    return signed ? -1L << (width - 1) : 0;
  }

  /** Returns the greatest value of a type narrower than 64 bits. */
  long most() {
    return Bits.low(signed ? width - 1 : width);
  }

  long saturate(long exact) {
    return Math.max(least(), Math.min(most(), exact));
  }

  /** Returns the spread of a result that is monotone in sources of this type. */
  Spread ordered() {
    return Spread.monotone(signed ? 1L << (width - 1) : 0);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
