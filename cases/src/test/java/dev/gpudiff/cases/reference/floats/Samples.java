package dev.gpudiff.cases.reference.floats;

import java.math.BigDecimal;
import java.util.SplittableRandom;

/** Seeded floats that are rich in edge cases, and exact arithmetic to judge results by. */
final class Samples {
  private final SplittableRandom random = new SplittableRandom(1);
  private final FloatFormat format;

  Samples(FloatFormat format) {
    this.format = format;
  }

  /** Returns a finite float, often near an end of the range or near 1, with runs of equal bits. */
  long next() {
    int top = 2 * format.bias();
    int exponent =
        switch (random.nextInt(5)) {
          case 0 -> random.nextInt(3);
          case 1 -> top - random.nextInt(3);
          case 2 -> random.nextInt(top + 1);
          default -> format.bias() - 12 + random.nextInt(25);
        };
    long fraction =
        switch (random.nextInt(4)) {
          case 0 -> random.nextLong() << random.nextInt(Long.SIZE);
          case 1 -> ~(random.nextLong() >>> random.nextInt(Long.SIZE) >>> 32);
          case 2 -> random.nextInt(3);
          default -> random.nextLong();
        };
    long magnitude =
        (long) exponent << format.fractionBits()
            | (fraction & (format.powerOfTwo(1 - format.bias()) - 1));
    return format.signed(random.nextBoolean(), magnitude);
  }

  BigDecimal exact(long value) {
    return format.isInfinite(value)
        ? new BigDecimal(format.isNegative(value) ? -2 : 2)
            .multiply(exact(format.powerOfTwo(format.bias())))
        : new BigDecimal(format.toDouble(value));
  }

  /** Rounds a value other than zero by searching among the floats for its two neighbours. */
  long round(BigDecimal value, FloatUnit unit) {
    boolean negative = value.signum() < 0;
    BigDecimal size = value.abs();
    if (!unit.keepsDenormalResults()
        && size.compareTo(exact(format.powerOfTwo(1 - format.bias()))) < 0) {
      return format.signed(negative, 0);
    }
    long below = 0;
    long above = format.infinity();
    while (above - below > 1) {
      long middle = (below + above) >>> 1;
      if (exact(middle).compareTo(size) <= 0) {
        below = middle;
      } else {
        above = middle;
      }
    }
    int side = size.subtract(exact(below)).compareTo(exact(above).subtract(size));
    boolean grows =
        switch (unit.rounding()) {
          case NEAREST_EVEN -> side > 0 || (side == 0 && below % 2 == 1);
          case UP -> !negative;
          case DOWN -> negative;
          case TOWARD_ZERO -> false;
        };
    return format.signed(negative, grows && exact(below).compareTo(size) != 0 ? above : below);
  }
}
