package dev.gpudiff.spirv.interpret;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** Floats of one width. All NaNs become one, and special values are noted in the trace. */
final class Floats {
  private static final int HALF_FRACTION = 10;
  private static final int HALF_LEAST_EXPONENT = -14;
  private static final int HALF_INFINITY = 0x7c00;
  private static final int HALF_NAN = 0x7e00;
  private static final int HALF_SIGN = 0x8000;

  private final Machine machine;
  private final int width;
  private final double leastNormal;

  Floats(Machine machine, int width) {
    this.machine = machine;
    this.width = width;
    leastNormal =
        switch (width) {
          case Short.SIZE -> Math.scalb(1.0, HALF_LEAST_EXPONENT);
          case Float.SIZE -> Float.MIN_NORMAL;
          default -> Double.MIN_NORMAL;
        };
  }

  double value(long bits) {
    double value =
        width == Float.SIZE
            ? Float.intBitsToFloat((int) bits)
            : width == Double.SIZE ? Double.longBitsToDouble(bits) : fromHalf((int) bits);
    double size = Math.abs(value);
    if (!(size >= leastNormal && size <= Double.MAX_VALUE) && size != 0) {
      machine.trace.metSpecialFloat = true;
    }
    return value;
  }

  long bits(double value) {
    if (!(Math.abs(value) <= Float.MAX_VALUE)) {
      machine.trace.metSpecialFloat = true;
    }
    if (width == Float.SIZE) {
      return Integer.toUnsignedLong(Float.floatToIntBits((float) value));
    }
    return width == Double.SIZE ? Double.doubleToLongBits(value) : toHalf(value);
  }

  /** Returns the value of an undefined result. */
  double garbage() {
    return (byte) machine.garbage();
  }

  LongUnaryOperator of(DoubleUnaryOperator operation) {
    return bits -> bits(operation.applyAsDouble(value(bits)));
  }

  LongBinaryOperator of(DoubleBinaryOperator operation) {
    return (left, right) -> bits(operation.applyAsDouble(value(left), value(right)));
  }

  private static double fromHalf(int bits) {
    int magnitude = bits & ~HALF_SIGN;
    int exponent = Math.max(1, magnitude >> HALF_FRACTION) - 1;
    double size =
        Math.scalb(
            (double) (magnitude - (exponent << HALF_FRACTION)),
            exponent + HALF_LEAST_EXPONENT - HALF_FRACTION);
    if (magnitude >= HALF_INFINITY) {
      size = magnitude == HALF_INFINITY ? Double.POSITIVE_INFINITY : Double.NaN;
    }
    return bits == magnitude ? size : -size;
  }

  private static long toHalf(double value) {
    if (Double.isNaN(value)) {
      return HALF_NAN;
    }
    int exponent = Math.max(HALF_LEAST_EXPONENT, Math.getExponent(value));
    double steps = Math.rint(Math.scalb(Math.abs(value), HALF_FRACTION - exponent));
    double magnitude = steps + (exponent - HALF_LEAST_EXPONENT << HALF_FRACTION);
    return (long) Math.min(HALF_INFINITY, magnitude)
        | (Math.copySign(1, value) < 0 ? HALF_SIGN : 0);
  }
}
