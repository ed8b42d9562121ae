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
  SWAP(Order.MATTERS, (old, data, second, unit) -> data),
  CMPSWAP(Order.MATTERS, (old, data, second, unit) -> old == second ? data : old),
  ADD(Order.FREE, (old, data, second, unit) -> old + data),
  SUB(Order.FREE, (old, data, second, unit) -> old - data),
  RSUB(Order.MATTERS, (old, data, second, unit) -> data - old),
  CSUB(Order.FREE, (old, data, second, unit) -> Math.max(0, old - data)),
  SMIN(Order.FREE, (old, data, second, unit) -> signed(unit).min(old, data)),
  SMAX(Order.FREE, (old, data, second, unit) -> signed(unit).max(old, data)),
  UMIN(Order.FREE, (old, data, second, unit) -> IntegerType.U64.min(old, data)),
  UMAX(Order.FREE, (old, data, second, unit) -> IntegerType.U64.max(old, data)),
  AND(Order.FREE, (old, data, second, unit) -> old & data),
  OR(Order.FREE, (old, data, second, unit) -> old | data),
  XOR(Order.FREE, (old, data, second, unit) -> old ^ data),
  MSKOR(Order.MATTERS, (old, data, second, unit) -> (old & ~data) | second),
  INC(Order.MATTERS, (old, data, second, unit) -> isBelow(old, data) ? old + 1 : 0),
  DEC(Order.MATTERS, (old, data, second, unit) -> old == 0 || isBelow(data, old) ? data : old - 1),
  WRAP(Order.MATTERS, (old, data, second, unit) -> old >= data ? old - data : old + second),
  CONDXCHG(Order.MATTERS, (old, data, second, unit) -> exchangeMarkedDwords(old, data)),
  FCMPSWAP(
      Order.MATTERS,
      (old, data, second, unit) -> unit.number(old) == unit.number(second) ? data : old),
  FMIN(Order.FREE_WITHOUT_NANS, (old, data, second, unit) -> Selection.min(unit, data, old)),
  FMAX(Order.FREE_WITHOUT_NANS, (old, data, second, unit) -> Selection.max(unit, data, old)),
  FADD(Order.MATTERS, (old, data, second, unit) -> Arithmetic.add(unit, data, old));

  /** Whether updates with different operands leave the same value in any order. */
  private enum Order {
    FREE,
    /** A signalling NaN displaces a number, and the later of two quiet ones stays. */
    FREE_WITHOUT_NANS,
    MATTERS
  }

  @FunctionalInterface
  private interface Step {
    /** Takes the float unit of the width that it works in. */
    long apply(long old, long data, long second, FloatUnit unit);
  }

  private final Order order;
  private final Step step;

  AtomicOperation(Order order, Step step) {
    this.order = order;
    this.step = step;
  }

  /**
   * Returns the operation on values of 32 or 64 bits. Of the mode, a float atomic obeys only how
   * denormals are treated.
   */
  Update on(int width, Mode mode) {
    FloatFormat format = width == Integer.SIZE ? FloatFormat.F32 : FloatFormat.F64;
    FloatUnit unit = mode.unit(format, Rounding.NEAREST_EVEN).quieting(true);
    int family = (this == SUB ? ADD : this).ordinal();
    return new Update() {
      @Override
      public long apply(long old, long data, long second) {
        return step.apply(old, data, second, unit);
      }

      @Override
      public int key(long old, long data, long second) {
        boolean free =
            order == Order.FREE
                || (order == Order.FREE_WITHOUT_NANS
                    && !format.isNan(data)
                    && !format.isSignalling(old));
        return free ? family : (int) mix(mix(mix(family + 1) + data) + second);
      }

      @Override
      public boolean readsOld() {
        return AtomicOperation.this != SWAP;
      }
    };
  }

  boolean readsMode() {
    return this == FCMPSWAP || this == FMIN || this == FMAX || this == FADD;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static long mix(long bits) {
    long product = (bits ^ bits >>> 32) * 0x9e37_79b9_7f4a_7c15L;
    return product ^ product >>> 32;
  }

  private static IntegerType signed(FloatUnit unit) {
    return unit.format() == FloatFormat.F32 ? IntegerType.I32 : IntegerType.I64;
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
