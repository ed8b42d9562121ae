package dev.gpudiff.harness.side.search;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntToLongFunction;
import org.lwjgl.util.spvc.Spv;

/** Seeded numbers that code is likely to treat apart, among them the modules' own constants. */
final class Numbers {
  private final Random random;
  private final List<Long> integers = new ArrayList<>(List.of(0L));
  private final List<Double> floats = new ArrayList<>(List.of(0.0));

  Numbers(Random random, List<ModuleIndex> modules) {
    this.random = random;
    Set<Long> whole = new TreeSet<>();
    Set<Double> real = new TreeSet<>();
    for (ModuleIndex module : modules) {
      for (Statement each : module.statements()) {
        if (each.is(Spv.SpvOpConstant) && module.isScalar32(each.type(), Spv.SpvOpTypeFloat)) {
          real.add((double) Float.intBitsToFloat(each.operand(0)));
        } else if (each.is(Spv.SpvOpConstant) && module.integerWidth(each.type()) > 0) {
          whole.add((long) each.operand(0));
        } else if (each.is(Spv.SpvOpSwitch)) {
          for (int at = 2; at < each.operands().length; at += 2) {
            whole.add((long) each.operand(at));
          }
        }
      }
    }
    integers.addAll(whole);
    floats.addAll(real);
  }

  /** Returns the bits of one parameter. */
  long parameter(ElementType type) {
    return type.isFloat() ? real(type) : integer(type);
  }

  private long integer(ElementType type) {
    return switch (random.nextInt(16)) {
      case 0, 1 -> 0;
      case 2, 3 -> 1;
      case 4, 5, 6 -> random.nextInt(5);
      case 7 -> random.nextInt(33);
      case 8 ->
          (long) random.nextInt(33)
              << (random.nextBoolean() ? 0 : Byte.SIZE * random.nextInt(type.size()));
      case 9 -> 1L << random.nextInt(11);
      case 10 -> random.nextInt(600);
      case 11, 12 -> pick(integers);
      case 13 -> pick(integers) * (1 + random.nextInt(3)) + random.nextInt(3) - 1;
      case 14 -> -1 - random.nextInt(8);
      default ->
          random.nextBoolean()
              ? (1L << type.size() * Byte.SIZE - 1) - random.nextInt(2)
              : random.nextLong() >>> random.nextInt(Long.SIZE);
    };
  }

  private long real(ElementType type) {
    return switch (random.nextInt(10)) {
      case 0 -> 0;
      case 1 -> type.fromDouble(random.nextInt(9) - 4);
      case 2, 3 -> type.fromDouble(pick(floats));
      case 4 -> type.fromDouble(pick(floats)) + random.nextInt(3) - 1;
      case 5 -> special(type);
      case 6 -> type.fromDouble(Math.scalb(fraction(true), random.nextInt(25) - 12));
      default -> type.fromDouble(fraction(true) * (random.nextBoolean() ? 1 : 4));
    };
  }

  /** Returns a NaN, an infinity, a zero of either sign, a denormal or the largest float. */
  private long special(ElementType type) {
    long sign = random.nextBoolean() ? 1L << type.size() * Byte.SIZE - 1 : 0;
    long infinity = type.fromDouble(Double.POSITIVE_INFINITY);
    return switch (random.nextInt(6)) {
      case 0, 1 -> nan(type);
      case 2 -> sign | infinity;
      case 3 -> sign;
      case 4 -> sign | 1 + random.nextInt(256);
      default -> sign | infinity - 1;
    };
  }

  static long nan(ElementType type) {
    long infinity = type.fromDouble(Double.POSITIVE_INFINITY);
    return infinity | Long.lowestOneBit(infinity) >> 1;
  }

  /** Guesses by how much an operand moves when a parameter moves by 1. */
  long slope() {
    long constant = pick(integers);
    return random.nextBoolean() || constant == 0 ? 1 : random.nextInt(4) == 0 ? -1 : constant;
  }

  /** Returns a way to fill an array, as the bits for each index. */
  IntToLongFunction filling(ElementType type) {
    long one = parameter(type);
    int rarity = 2 << random.nextInt(7);
    int bound = 2 << random.nextInt(6);
    int style = random.nextInt(10);
    return switch (style) {
      case 0 -> index -> one;
      case 1 -> index -> parameter(type);
      case 2 -> index -> random.nextInt(rarity) == 0 ? one : 0;
      case 3 -> index -> index == 0 ? one : 0;
      case 4 -> index -> type.isFloat() ? type.fromDouble(index) : index;
      case 5 ->
          index -> type.isFloat() ? type.fromDouble(random.nextInt(bound)) : random.nextLong();
      default -> {
        int scale = random.nextBoolean() ? 0 : random.nextInt(15) - 7;
        yield type.isFloat()
            ? index -> type.fromDouble(Math.scalb(fraction(style < 8), scale))
            : index -> random.nextInt(bound);
      }
    };
  }

  /** Few bits, so that products are exact and a driver may fuse them or not. */
  private double fraction(boolean signed) {
    return (1 + random.nextInt(256)) / (signed && random.nextBoolean() ? -256.0 : 256.0);
  }

  <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
