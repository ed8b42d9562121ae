package dev.gpudiff.recompiler.translate.floats;

import java.util.SplittableRandom;

/** Seeded operands, rich in the values and the relations on which float algorithms go wrong. */
final class Samples {
  private final SplittableRandom random = new SplittableRandom(7);
  private final FloatFormat format;
  private final Exact exact;

  Samples(FloatFormat format) {
    this.format = format;
    exact = new Exact(format, Bench.KEEPING);
  }

  /**
   * Returns three operands. Often a sum of them cancels, or a product is at an end of the range.
   */
  long[] next() {
    long a = any();
    long edge =
        random.nextBoolean() ? format.smallestNormal() >> random.nextInt(3) : format.infinity() - 1;
    long b =
        switch (random.nextInt(6)) {
          case 0 -> near(a);
          case 1 -> near(exact.result(exact.value(edge) / exact.value(a)));
          default -> any();
        };
    long c = random.nextBoolean() ? any() : near(exact.result(exact.value(a) * exact.value(b)));
    return new long[] {a, b, c};
  }

  private long any() {
    int top = 2 * format.bias() + 1;
    long field =
        switch (random.nextInt(8)) {
          case 0 -> 0;
          case 1 -> top - random.nextInt(3);
          case 2 -> random.nextInt(Math.min(top, 32));
          case 3, 4 -> format.bias() + random.nextInt(-14, Math.min(format.bias(), 34));
          default -> random.nextInt(top);
        };
    long full = format.smallestNormal() - 1;
    int cut = random.nextInt(format.fractionBits());
    long fraction =
        switch (random.nextInt(7)) {
          case 0 -> 0;
          case 1 -> full >> cut;
          case 2 -> random.nextLong() << cut;
          case 3 -> (random.nextLong() & full) >> cut;
          case 4 -> -1L << cut;
          default -> random.nextLong();
        };
    return signed(field << format.fractionBits() | fraction & full);
  }

  private long near(long bits) {
    long binades =
        random.nextBoolean() ? 0 : random.nextInt(-format.precision() - 3, format.precision() + 4);
    return signed(bits + binades * format.smallestNormal() + random.nextInt(-1, 2));
  }

  private long signed(long bits) {
    return bits & format.sign() - 1 | (random.nextBoolean() ? format.sign() : 0);
  }
}
