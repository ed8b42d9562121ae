package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/**
 * Reciprocals and square roots, rounded to nearest. Newton's method comes within a quarter of a
 * unit in the last place; an exact remainder then says on which side of the nearest half unit the
 * true value is.
 *
 * <p>Arguments of the iterations are fractions. Their results are from 1 to 2, with two whole bits.
 */
final class Roots {
  /** For the fractions from 1/2 to 1, good to 8 bits. */
  private static final Polynomial INVERSE_ROOT =
      new Polynomial(excess -> 1 / Math.sqrt(0.5 + excess / 2), 1, 2);

  private static final int HALF_ROOT_TWO = (int) (long) Math.scalb(Math.sqrt(0.5), 32);

  private Roots() {}

  static Real reciprocal(Mode mode, Real value) {
    Builder ir = mode.ir();
    FloatFormat format = value.format();
    Unpacked number = value.normalised();
    Wide divisor = number.significand().shl(1);
    Node seed = ir.divU(ir.constant(-1), ir.add(ir.shr(divisor.high(), 16), 1));
    Wide estimate = Wide.of(ir, ir.shl(seed, 14));
    for (int size = 1; size <= format.dwords(); size++) {
      estimate = estimate.top(size);
      Wide product = divisor.top(size).timesHigh(estimate);
      estimate = estimate.timesHigh(product.constant(0).minus(product.shl(1))).shl(1);
    }
    Wide halves = nearestHalves(format, estimate);
    Wide product = halves.times(number.significand().shr(format.guardBits()), format.dwords());
    Wide excess = product.minus(powerOfTwo(product, 2 * format.precision()));
    Node exponent = ir.sub(ir.constant(-1), number.exponent());
    return inverse(mode, value, rounded(mode, value, exponent, halves, excess))
        .unless(value.isNan(), mode.nan(value));
  }

  static Real squareRoot(Mode mode, Real value) {
    FloatFormat format = value.format();
    Unpacked number = value.normalised();
    Wide estimate = fraction(number).timesHigh(inverseRoot(number)).shl(1);
    Wide halves = nearestHalves(format, estimate);
    Wide excess =
        halves.times(halves, format.dwords()).minus(radicand(number).shl(format.precision() + 1));
    Real root = rounded(mode, value, mode.ir().sar(number.exponent(), 1), halves, excess);
    return ifNotNegative(
        mode, value, root.unless(mode.ir().or(value.isZero(), value.isInfinite()), value));
  }

  static Real reciprocalRoot(Mode mode, Real value) {
    Builder ir = mode.ir();
    FloatFormat format = value.format();
    Unpacked number = value.normalised();
    Wide halves = nearestHalves(format, inverseRoot(number));
    int size = 2 * format.dwords();
    Wide product = halves.times(halves, size).times(radicand(number), size);
    Wide excess = product.minus(powerOfTwo(product, 3 * format.precision() + 1));
    Node exponent = ir.not(ir.sar(number.exponent(), 1));
    return ifNotNegative(
        mode, value, inverse(mode, value, rounded(mode, value, exponent, halves, excess)));
  }

  /** Returns a result, or the NaN that a negative or NaN source calls for. */
  static Real ifNotNegative(Mode mode, Real value, Real result) {
    return result.unless(mode.ir().or(value.isNan(), value.isBelowZero()), mode.nan(value));
  }

  /** Returns a result, but infinity for zero and zero for infinity. */
  private static Real inverse(Mode mode, Real value, Real result) {
    Wide swapped = value.bits().flipped(mode.ir().constant(-1)).and(value.format().infinity());
    return result.unless(
        mode.ir().or(value.isZero(), value.isInfinite()),
        value.with(swapped).withSign(value.sign()));
  }

  /** Returns the significand as an integer, doubled if that makes the exponent even. */
  private static Wide radicand(Unpacked number) {
    return fraction(number).shr(number.format().guardBits());
  }

  /** Returns the {@link #radicand} as a fraction from 1/4 to 1. */
  private static Wide fraction(Unpacked number) {
    return number.significand().unless(hasOddExponent(number), number.significand().shl(1));
  }

  private static Node hasOddExponent(Unpacked number) {
    return number.significand().ir().test(number.exponent(), 1);
  }

  private static Wide inverseRoot(Unpacked number) {
    Builder ir = number.significand().ir();
    Node seed = INVERSE_ROOT.at(ir, number.significand().shl(2).high());
    Node forHalf = ir.shl(ir.mulHighU(seed, ir.constant(HALF_ROOT_TWO)), 1);
    Wide estimate = Wide.of(ir, ir.select(hasOddExponent(number), seed, forHalf));
    for (int step = 0; step <= number.format().dwords(); step++) {
      int size = Math.max(step, 1);
      estimate = estimate.top(size);
      Wide nearOne = fraction(number).top(size).timesHigh(estimate).shl(1).timesHigh(estimate);
      Wide three = estimate.constant(3).shl(estimate.bits() - 3);
      estimate = estimate.timesHigh(three.minus(nearOne).shl(1)).shl(1);
    }
    return estimate;
  }

  /** Returns an estimate as the nearest count of half units in the last place. */
  private static Wide nearestHalves(FloatFormat format, Wide estimate) {
    return estimate.plus(1L << format.guardBits() - 2).shr(format.guardBits() - 1);
  }

  /** Rounds a count of half units that is too high by less than one if the excess is positive. */
  private static Real rounded(Mode mode, Real value, Node exponent, Wide halves, Wide excess) {
    Builder ir = mode.ir();
    FloatFormat format = value.format();
    Wide nudge = halves.constant(-1).unless(excess.isNegative(), 1).unless(excess.isZero(), 0);
    Wide significand = halves.shl(format.guardBits() - 2).plus(nudge);
    Unpacked number =
        new Unpacked(format, value.sign(), ir.add(exponent, format.binade(1)), significand);
    return mode.rounding(Rounding.NEAREST_EVEN).round(number.normalisedByOne());
  }

  private static Wide powerOfTwo(Wide like, int exponent) {
    return like.constant(1).shl(exponent);
  }
}
