package dev.gpudiff.cases.sweep;

import java.math.BigInteger;
import java.util.Random;

/**
 * Tuples of floats that sit on a boundary together, as independent values almost never do: products
 * at the ends of the range or a hair from a power of two, sums that cancel or tie, and quotients at
 * the limits where division scales its operands.
 */
final class RelatedFloats {
  /** A float's fields. The exponent may be out of range until it is packed. */
  private record Fields(int exponent, long fraction) {}

  private final int width;
  private final int fractionBits;
  private final int bias;
  private final Random random;

  RelatedFloats(int width, int fractionBits, Random random) {
    this.width = width;
    this.fractionBits = fractionBits;
    this.random = random;
    bias = (1 << width - fractionBits - 2) - 1;
  }

  /** Returns the bits of a tuple's four places. */
  long[] next() {
    Fields first = new Fields(exponent(), fraction());
    Fields second = partner(first);
    Fields third = random.nextInt(3) == 0 ? dividend(second) : addend(first, second);
    long[] tuple = {pack(first), pack(second), pack(third), pack(partner(third))};
    // v_div_scale asks which of its other sources the first one is.
    if (random.nextInt(4) == 0) {
      tuple[0] = tuple[1 + random.nextInt(2)];
    }
    return tuple;
  }

  private int exponent() {
    return random.nextBoolean()
        ? random.nextInt(2 * bias + 1)
        : pick(
                1,
                fractionBits,
                bias,
                bias + fractionBits,
                bias + 15,
                bias + 31,
                2 * bias - 1,
                bias - 14,
                bias - 24,
                bias - 126)
            + around(1);
  }

  /** Short fractions give exact ties, and runs of ones give carries. */
  private long fraction() {
    int low = random.nextInt(fractionBits);
    int high = low + 1 + random.nextInt(fractionBits - low);
    long bits =
        switch (random.nextInt(6)) {
          case 0 -> around(2);
          case 1 -> (1L << high) - (1L << low);
          case 2 -> 1L << low | 1L << high;
          case 3 -> random.nextLong() << low;
          default -> random.nextLong();
        };
    return bits & fractionMask();
  }

  private Fields partner(Fields first) {
    int unitProduct = 2 * bias - first.exponent();
    long reciprocal =
        BigInteger.ONE.shiftLeft(2 * fractionBits + 1).divide(significand(first)).longValue();
    return switch (random.nextInt(6)) {
      case 0 -> new Fields(unitProduct + pick(-bias, -bias, bias), reciprocal + around(1));
      case 1 -> new Fields(unitProduct - bias - random.nextInt(fractionBits + 3), fraction());
      case 2 -> new Fields(first.exponent() + around(1), first.fraction() + around(2));
      case 3 -> new Fields(first.exponent() + around(fractionBits + 3), fraction());
      case 4 -> dividend(first);
      default -> new Fields(exponent(), fraction());
    };
  }

  private Fields dividend(Fields divisor) {
    int gap = pick(3 * (bias + 1) / 4, 1 - bias, -bias - fractionBits, 0) + around(1);
    int exponent = random.nextInt(4) == 0 ? fractionBits + around(1) : divisor.exponent() + gap;
    return new Fields(exponent, random.nextBoolean() ? fraction() : divisor.fraction() + around(1));
  }

  private Fields addend(Fields first, Fields second) {
    BigInteger product = significand(first).multiply(significand(second));
    int carry = product.bitLength() - (2 * fractionBits + 1);
    int exponent = first.exponent() + second.exponent() - bias + carry;
    return random.nextInt(3) == 0
        ? new Fields(exponent, product.shiftRight(fractionBits + carry).longValue() + around(1))
        : new Fields(exponent + around(2 * fractionBits + 6), fraction());
  }

  private BigInteger significand(Fields number) {
    return BigInteger.valueOf(number.fraction() & fractionMask()).setBit(fractionBits);
  }

  private long pack(Fields number) {
    long exponent = Math.max(0, Math.min(2 * bias, number.exponent()));
    long sign = random.nextBoolean() ? 1L << width - 1 : 0;
    return sign | exponent << fractionBits | number.fraction() & fractionMask();
  }

  private long fractionMask() {
    return (1L << fractionBits) - 1;
  }

  private int around(int reach) {
    return random.nextInt(2 * reach + 1) - reach;
  }

  private int pick(int... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
