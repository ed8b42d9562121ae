package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.cases.yaml.Node;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToLongFunction;

/**
 * Seeded values, as bits. They come from {@link Random}, whose algorithm every Java runtime must
 * follow, and are part of the side file's format: a change here changes the hash of users' cases.
 */
final class SyntheticValues {
  /** Below this an integer is a fair shift count, loop count or index. */
  private static final int SMALL = 32;

  private static final int LEAST_PARAMETER = 8;
  private static final int FLOAT_STEPS = 1024;
  private static final double FLOAT_STEP = 1.0 / 256;

  private final long seed;
  private final boolean staysSmall;
  private final Random random = new Random(0);

  /** With {@code staysSmall}, no integer is large enough to keep a loop going for long. */
  SyntheticValues(long seed, boolean staysSmall) {
    // Neighbouring seeds would start alike.
    this.seed = seed * 0x9e3779b97f4a7c15L;
    this.staysSmall = staysSmall;
    restart();
  }

  void restart() {
    random.setSeed(seed);
  }

  /** Returns a value for a count, a size or a factor. */
  long parameter(ElementType type) {
    return type.isFloat()
        ? type.fromDouble(magnitude())
        : LEAST_PARAMETER + random.nextInt(SMALL - LEAST_PARAMETER);
  }

  /** Returns a value for an element of an array. */
  long datum(ElementType type) {
    if (type.isFloat()) {
      return type.fromDouble(random.nextBoolean() ? magnitude() : -magnitude());
    }
    long topBit = 1L << (type.size() * Byte.SIZE - 1);
    return switch (staysSmall ? 0 : random.nextInt(8)) {
      case 0, 1 -> random.nextInt(SMALL);
      case 2, 3 -> random.nextInt(256) * (type.isSigned() && random.nextBoolean() ? -1L : 1L);
      case 4 -> (random.nextBoolean() ? topBit : 0) + random.nextInt(3) - 1;
      default -> random.nextLong();
    };
  }

  /** Returns a byte. */
  long noise() {
    return random.nextInt(1 << Byte.SIZE);
  }

  /** The product of two is exact in 32 bits, so it does not matter whether it is fused. */
  private double magnitude() {
    return (1 + random.nextInt(FLOAT_STEPS)) * FLOAT_STEP;
  }

  /** Returns a source of values between the inclusive ends of a side file's range. */
  ToLongFunction<ElementType> within(Node range) {
    List<Node> ends = range.list();
    if (ends.size() != 2) {
      throw range.mustBe("[LEAST, MOST]");
    }
    Map<ElementType, long[]> parsed = new EnumMap<>(ElementType.class);
    return type -> {
      long[] bits =
          parsed.computeIfAbsent(type, key -> ends.stream().mapToLong(key::parse).toArray());
      return type.isFloat()
          ? type.fromDouble(between(type.toDouble(bits[0]), type.toDouble(bits[1]), range))
          : between(type, bits[0], bits[1], range);
    };
  }

  private double between(double least, double most, Node range) {
    if (!(least <= most) || Double.isInfinite(most - least)) {
      throw range.mustBe("two finite numbers, the lesser first");
    }
    return least + (most - least) * random.nextDouble();
  }

  private long between(ElementType type, long least, long most, Node range) {
    long bias = type.isSigned() ? 1L << (type.size() * Byte.SIZE - 1) : 0;
    if (Long.compareUnsigned(least ^ bias, most ^ bias) > 0) {
      throw range.mustBe("two numbers, the lesser first");
    }
    long count = type.truncate(most - least) + 1;
    return count == 0
        ? random.nextLong()
        : least + Long.remainderUnsigned(random.nextLong(), count);
  }
}
