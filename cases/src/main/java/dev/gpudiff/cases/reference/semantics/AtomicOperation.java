package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.Arithmetic;
import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.floats.FloatUnit;
import dev.gpudiff.cases.reference.floats.Rounding;
import dev.gpudiff.cases.reference.floats.Selection;
import dev.gpudiff.cases.reference.memory.Update;
import dev.gpudiff.cases.reference.state.Bits;
import java.util.Locale;

/** What the atomics compute. {@code second} is the value to compare with, where there is one. */
enum AtomicOperation {
  SWAP(Order.MATTERS, (old, data, second, width) -> data),
  CMPSWAP(Order.MATTERS, (old, data, second, width) -> old == second ? data : old),
  ADD(Order.FREE, (old, data, second, width) -> old + data),
  SUB(Order.FREE, (old, data, second, width) -> old - data),
  RSUB(Order.MATTERS, (old, data, second, width) -> data - old),
  CSUB(Order.FREE, (old, data, second, width) -> Math.max(0, old - data)),
  SMIN(Order.FREE, (old, data, second, width) -> signed(width).min(old, data)),
  SMAX(Order.FREE, (old, data, second, width) -> signed(width).max(old, data)),
  UMIN(Order.FREE, (old, data, second, width) -> IntegerType.U64.min(old, data)),
  UMAX(Order.FREE, (old, data, second, width) -> IntegerType.U64.max(old, data)),
  AND(Order.FREE, (old, data, second, width) -> old & data),
  OR(Order.FREE, (old, data, second, width) -> old | data),
  XOR(Order.FREE, (old, data, second, width) -> old ^ data),
  MSKOR(Order.MATTERS, (old, data, second, width) -> (old & ~data) | second),
  INC(Order.MATTERS, (old, data, second, width) -> isBelow(old, data) ? old + 1 : 0),
  DEC(Order.MATTERS, (old, data, second, width) -> old == 0 || isBelow(data, old) ? data : old - 1),
  WRAP(Order.MATTERS, (old, data, second, width) -> old >= data ? old - data : old + second),
  CONDXCHG(Order.MATTERS, (old, data, second, width) -> exchangeMarkedDwords(old, data)),
  FCMPSWAP(
      Order.MATTERS,
      (old, data, second, width) ->
          Units.of(width).number(old) == Units.of(width).number(second) ? data : old),
  FMIN(Order.FREE, (old, data, second, width) -> Selection.min(Units.of(width), old, data)),
  FMAX(Order.FREE, (old, data, second, width) -> Selection.max(Units.of(width), old, data)),
  FADD(Order.MATTERS, (old, data, second, width) -> Arithmetic.add(Units.ADDING, old, data));

  /** Whether updates with different operands leave the same value in any order. */
  private enum Order {
    FREE,
    MATTERS
  }

  @FunctionalInterface
  private interface Step {
    long apply(long old, long data, long second, int width);
  }

  /** Float atomics ignore the mode. */
  private static final class Units {
    static final FloatUnit ADDING = FloatUnit.standard(FloatFormat.F32);
    static final FloatUnit SINGLE = comparing(FloatFormat.F32);
    static final FloatUnit DOUBLE = comparing(FloatFormat.F64);

    static FloatUnit of(int width) {
      return width == Integer.SIZE ? SINGLE : DOUBLE;
    }

    private static FloatUnit comparing(FloatFormat format) {
      return new FloatUnit(format, Rounding.NEAREST_EVEN, true, true, false);
    }
  }

  private final Order order;
  private final Step step;

  AtomicOperation(Order order, Step step) {
    this.order = order;
    this.step = step;
  }

  /** Returns the operation on values of 32 or 64 bits. */
  Update on(int width) {
    int family = (this == SUB ? ADD : this).ordinal();
    return new Update() {
      @Override
      public long apply(long old, long data, long second) {
        return step.apply(old, data, second, width);
      }

      @Override
      public int key(long data, long second) {
        return order == Order.FREE ? family : (int) mix(mix(mix(family + 1) + data) + second);
      }

      @Override
      public boolean readsOld() {
        return AtomicOperation.this != SWAP;
      }
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static long mix(long bits) {
    long product = (bits ^ bits >>> 32) * 0x9e37_79b9_7f4a_7c15L;
    return product ^ product >>> 32;
  }

  private static IntegerType signed(int width) {
    return width == Integer.SIZE ? IntegerType.I32 : IntegerType.I64;
  }

  private static boolean isBelow(long a, long b) {
    return Long.compareUnsigned(a, b) < 0;
  }

  /** Replaces each dword whose top bit is set in the data, without that bit. */
  private static long exchangeMarkedDwords(long old, long data) {
    long marks = data & 0x8000_0000_8000_0000L;
    long replaced = (marks >>> 31) * Bits.DWORD;
    return (old & ~replaced) | ((data ^ marks) & replaced);
  }
}
