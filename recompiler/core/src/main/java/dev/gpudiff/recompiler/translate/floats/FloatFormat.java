package dev.gpudiff.recompiler.translate.floats;

import java.util.Locale;

/** An IEEE 754 format. A half is held zero-extended in a dword. */
enum FloatFormat {
  F16(5, 10),
  F32(8, 23),
  F64(11, 52);

  private final int exponentBits;
  private final int fractionBits;

  FloatFormat(int exponentBits, int fractionBits) {
    this.exponentBits = exponentBits;
    this.fractionBits = fractionBits;
  }

  /** Returns the mnemonic of this format's form of an operation. */
  String mnemonic(String operation) {
    return "v_" + operation + "_" + name().toLowerCase(Locale.ROOT);
  }

  int dwords() {
    return this == F64 ? 2 : 1;
  }

  int fractionBits() {
    return fractionBits;
  }

  /** Returns the length of the significand. */
  int precision() {
    return fractionBits + 1;
  }

  /** Returns how many bits an {@link Unpacked} significand has below those that are kept. */
  int guardBits() {
    return 32 * dwords() - 2 - fractionBits;
  }

  int bias() {
    return (1 << exponentBits - 1) - 1;
  }

  /** Returns the {@link Unpacked#binade} of the numbers from {@code 2^exponent} to twice that. */
  int binade(int exponent) {
    return exponent + bias() - 1;
  }

  /** Returns the index of the sign in the highest dword. */
  int signBit() {
    return (exponentBits + fractionBits) % 32;
  }

  long sign() {
    return 1L << exponentBits + fractionBits;
  }

  long smallestNormal() {
    return 1L << fractionBits;
  }

  long powerOfTwo(int exponent) {
    return (long) (bias() + exponent) << fractionBits;
  }

  long one() {
    return powerOfTwo(0);
  }

  long infinity() {
    return powerOfTwo(bias() + 1);
  }

  /** Returns the bit that makes a NaN quiet. */
  long quiet() {
    return 1L << fractionBits - 1;
  }

  long defaultNan() {
    return sign() | infinity() | quiet();
  }
}
