package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/** The whole and fractional parts of a float, and its mantissa and exponent. */
final class Parts {
  /** Scaling by this many places takes every number of every format out of range. */
  private static final int FAR = 4096;

  private Parts() {}

  /** Rounds to a whole number, in the mode's direction. */
  static Real whole(Mode mode, Real value) {
    Builder ir = mode.ir();
    FloatFormat format = value.format();
    Wide magnitude = value.magnitude();
    Node isNearest = mode.rounds(Rounding.NEAREST_EVEN);
    Node isAway = mode.roundsAway(value.hasSign());
    Node exponent = ir.minU(ir.sub(value.exponentField(), format.bias()), format.fractionBits());
    Wide fraction = magnitude.constant(format.smallestNormal() - 1).shr(exponent);
    Node isOdd = magnitude.and(fraction.plus(1)).isNonZero();
    Wide toEven = fraction.shr(1).plus(ir.bit(isOdd)).and(fraction);
    Wide increment = magnitude.constant(0).unless(isAway, fraction).unless(isNearest, toEven);
    Node becomesOne =
        ir.or(
            ir.and(isNearest, magnitude.isAbove(format.powerOfTwo(-1))),
            ir.and(isAway, magnitude.isNonZero()));
    Wide rounded =
        magnitude
            .plus(increment)
            .and(fraction.flipped(ir.constant(-1)))
            .unless(
                magnitude.isBelow(format.one()),
                magnitude.constant(0).unless(becomesOne, format.one()));
    return value
        .with(rounded)
        .withSign(value.sign())
        .unless(ir.and(mode.ieee(), value.isNan()), value.quieted());
  }

  static Real floor(Mode mode, Real value) {
    return whole(mode.rounding(Rounding.DOWN), value);
  }

  /** Returns the exact {@code floor(value + 0.5)}; rounding the sum down cannot pass an integer. */
  static Real floorOfHalfMore(Mode mode, Real value) {
    Real half = value.constant(value.format().powerOfTwo(-1));
    return floor(mode, Sums.add(mode.rounding(Rounding.DOWN), value, half));
  }

  /** Keeps a fraction, which may have rounded up, below 1. */
  static Real belowOne(Real fraction) {
    long one = fraction.format().one();
    return fraction.unless(fraction.bits().isEqual(fraction.bits().constant(one)), one - 1);
  }

  static Real mantissa(Mode mode, Real value) {
    FloatFormat format = value.format();
    Node binade = mode.ir().constant(format.binade(-1));
    Unpacked mantissa =
        new Unpacked(format, value.sign(), binade, value.normalised().significand());
    return mode.ifFinite(value, mantissa.packedExactly().unless(value.isZero(), value));
  }

  static Node exponent(Real value) {
    Builder ir = value.ir();
    return ir.orZero(
        ir.and(value.isFinite(), value.magnitude().isNonZero()),
        ir.add(value.normalised().exponent(), 1));
  }

  static Real ldexp(Mode mode, Real value, Node exponent) {
    Builder ir = mode.ir();
    Node bounded = ir.minS(ir.maxS(exponent, -FAR), FAR);
    return mode.ifFinite(value, mode.round(value.normalised().scaled(bounded)));
  }

  /** Returns what a number far beyond the format's range rounds to: above it if {@code large}. */
  static Real outOfRange(Mode mode, Real like, Node sign, boolean large) {
    Unpacked one = like.constant(like.format().one()).unpacked();
    Node binade = mode.ir().constant(large ? FAR : -FAR);
    return mode.round(new Unpacked(like.format(), sign, binade, one.significand()));
  }
}
