package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;

/**
 * The base 2 exponential and logarithm, and the sine and cosine of turns, for f16 and f32. Each is
 * computed to about 28 bits and rounded to nearest, so it is one of the two floats around the true
 * value, and that value itself where it is a float.
 */
final class Transcendentals {
  private static final double LN_2 = StrictMath.log(2);

  /** {@code (2^x - 1) / x}. */
  private static final Polynomial EXP = new Polynomial(x -> StrictMath.expm1(x * LN_2) / x, 1, 6);

  /** {@code log2(1 + r) / r}, at {@code r + 1/4}. */
  private static final Polynomial LOG =
      new Polynomial(x -> StrictMath.log1p(x - 0.25) / LN_2 / (x - 0.25), 0.75, 11);

  /** {@code sin(2 pi t) / (4 t)}, at {@code 8 t^2}. */
  private static final Polynomial SINE =
      new Polynomial(x -> StrictMath.sin(Math.PI * Math.sqrt(x / 2)) / Math.sqrt(2 * x), 0.5, 5);

  private static final int QUARTER_TURN = 1 << 30;

  private Transcendentals() {}

  static Real exp(Mode mode, Real value) {
    Builder ir = mode.ir();
    FloatFormat format = value.format();
    Real bounded = value.with(value.magnitude().min(value.bits().constant(format.powerOfTwo(8))));
    Wide power = fixedPoint(bounded).negatedIf(value.hasSign());
    Node excess = ir.mulHighU(power.low(), EXP.at(ir, power.low()));
    Node significand = ir.minU(ir.add(excess, 1 << Polynomial.SCALE), Integer.MAX_VALUE);
    Node binade = ir.add(power.high(), format.binade(0));
    return nearest(mode, new Unpacked(format, ir.constant(0), binade, Wide.of(ir, significand)))
        .unless(value.isNan(), mode.nan(value));
  }

  static Real log(Mode mode, Real value) {
    Builder ir = mode.ir();
    FloatFormat format = value.format();
    Unpacked number = value.normalised();
    // The value is (1 + rest) * 2^whole with rest from -1/4 to 1/2, so that nothing cancels near 1.
    Node significand = number.significand().low();
    Node isHigh = ir.geU(significand, 3 << 29);
    Node whole = ir.add(number.exponent(), ir.bit(isHigh));
    Node rest = ir.select(isHigh, ir.shl(significand, 1), ir.shl(significand, 2));
    Pair product = ir.pairs().mulS(ir.sar(rest, 8), LOG.at(ir, ir.add(rest, 1 << 30)));
    int scale = 24 + Polynomial.SCALE;
    Wide total = Wide.of(ir, product.low(), ir.add(product.high(), ir.shl(whole, scale - 32)));
    Node sign = ir.sar(total.high(), 31);
    Real result =
        nearest(
                mode,
                Unpacked.of(format, sign, total.negatedIf(total.isNegative()), ir.constant(-scale)))
            .unless(value.isZero(), format.sign() | format.infinity())
            .unless(value.isInfinite(), value);
    return Roots.ifNotNegative(mode, value, result);
  }

  static Real sin(Mode mode, Real value) {
    Builder ir = mode.ir();
    Node phase = fixedPoint(value).low();
    // The phase of a small angle has too few bits, but such an angle needs no reducing.
    Node isSmall = value.magnitude().isBelow(value.format().powerOfTwo(-2));
    Unpacked number = value.unpacked();
    Node angle = ir.select(isSmall, number.significand().low(), folded(ir, phase));
    Node exponent = ir.select(isSmall, ir.sub(number.exponent(), 30), ir.constant(-32));
    return sine(mode, value, phase, value.sign(), angle, exponent).unless(value.isZero(), value);
  }

  static Real cos(Mode mode, Real value) {
    Builder ir = mode.ir();
    Node phase = ir.add(fixedPoint(value).low(), QUARTER_TURN);
    return sine(mode, value, phase, ir.constant(0), folded(ir, phase), ir.constant(-32));
  }

  /** Returns the sine of a phase whose {@link #folded} form is {@code angle * 2^exponent}. */
  private static Real sine(
      Mode mode, Real value, Node phase, Node sign, Node angle, Node exponent) {
    Builder ir = mode.ir();
    Node doubled = ir.shl(folded(ir, phase), 1);
    Node ratio = SINE.at(ir, ir.shl(ir.mulHighU(doubled, doubled), 1));
    Wide product = Wide.of(ir, angle).times(Wide.of(ir, ratio), 2);
    Node resultSign = ir.xor(sign, ir.sar(phase, 31));
    Node scale = ir.add(exponent, 2 - Polynomial.SCALE);
    Real result = nearest(mode, Unpacked.of(value.format(), resultSign, product, scale));
    return mode.nan(value).unless(value.isFinite(), result.unless(ir.eq(angle, 0), 0));
  }

  /** Returns a phase's distance from the nearest half turn. */
  private static Node folded(Builder ir, Node phase) {
    Node withinHalf = ir.and(phase, Integer.MAX_VALUE);
    return ir.minU(withinHalf, ir.sub(ir.constant(Integer.MIN_VALUE), withinHalf));
  }

  /** Returns the magnitude with 32 fraction bits. The whole part is right below 2^24. */
  private static Wide fixedPoint(Real value) {
    Builder ir = value.ir();
    FloatFormat format = value.format();
    Node distance = ir.sub(ir.constant(format.binade(format.fractionBits())), value.binade());
    return value.significand().top(2).shr(ir.minS(ir.maxS(distance, 0), 63));
  }

  private static Real nearest(Mode mode, Unpacked number) {
    return mode.rounding(Rounding.NEAREST_EVEN).round(number);
  }
}
