package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/** Conversions between floats of two formats, and between floats and integers. */
final class Conversions {
  private Conversions() {}

  /** Converts to another format, under that format's mode. */
  static Real convert(Mode mode, Real value, FloatFormat target) {
    Builder ir = mode.ir();
    FloatFormat format = value.format();
    boolean widens = target.precision() > format.precision();
    Node sign = value.signFor(target);
    Unpacked source = widens ? value.normalised() : value.unpacked();
    Unpacked number =
        new Unpacked(
            target,
            sign,
            ir.add(source.binade(), target.bias() - format.bias()),
            source.significand().topSticky(target.dwords()));
    Real zero = new Real(target, number.significand().constant(0));
    Real finite =
        widens
            ? number.packedExactly().unless(value.isZero(), zero.withSign(sign))
            : mode.round(number);
    return convertSpecial(mode, value, target).unless(value.isFinite(), finite);
  }

  /** Converts an infinity or a NaN. Narrowing always quiets a NaN, and widening in IEEE mode. */
  static Real convertSpecial(Mode mode, Real value, FloatFormat target) {
    FloatFormat format = value.format();
    Node quiets = target.precision() > format.precision() ? mode.ieee() : mode.ir().bool(true);
    Wide payload =
        value
            .bits()
            .and(format.smallestNormal() - 1)
            .resized(2)
            .shr(format.precision() - target.precision())
            .resized(target.dwords());
    Real special = new Real(target, payload.or(target.infinity()));
    return special
        .unless(mode.ir().and(quiets, value.isNan()), special.quieted())
        .withSign(value.signFor(target));
  }

  /** Converts a dword, signed or not. */
  static Real fromInteger(Mode mode, Node integer, boolean signed, FloatFormat target) {
    Builder ir = mode.ir();
    Node isNegative = ir.and(ir.bool(signed), ir.ltS(integer, 0));
    Wide magnitude = Wide.of(ir, integer).negatedIf(isNegative);
    Node highest = magnitude.or(1).highestBit();
    Wide aligned = magnitude.shl(ir.xor(highest, 31)).top(target.dwords());
    return mode.roundInRange(
        new Unpacked(
            target,
            ir.select(isNegative, -1, 0),
            ir.add(highest, target.binade(0)),
            aligned.shr(1).or(aligned.and(1))));
  }

  /** Truncates to an integer from 0 to {@code max}. NaN gives 0. */
  static Node toUnsigned(Real value, Node max) {
    Builder ir = value.ir();
    // As integers, negative numbers and NaNs are all above infinity.
    return ir.orZero(
        ir.not(value.bits().isAbove(value.format().infinity())), ir.minU(truncated(value), max));
  }

  /** Truncates to an integer from {@code -max - 1} to {@code max}. NaN gives 0. */
  static Node toSigned(Real value, Node max) {
    return saturated(value, max).unless(value.isNan(), 0).low();
  }

  /** As {@link #toSigned}, but takes a NaN for an infinity. */
  static Wide saturated(Real value, Node max) {
    Builder ir = value.ir();
    Node magnitude = ir.minU(truncated(value), ir.add(max, ir.bit(value.hasSign())));
    return Wide.of(ir, magnitude).negatedIf(value.hasSign());
  }

  /** Clamps to [0, 1] and scales by a {@code max} of at most 16 bits. NaN gives 0. */
  static Node toUnorm(Real value, Node max) {
    return scaled(value, max).unless(value.bits().isAbove(value.format().infinity()), 0).low();
  }

  /** Clamps to [-1, 1] and scales by a {@code max} of at most 16 bits. NaN gives 0. */
  static Node toSnorm(Real value, Node max) {
    return scaled(value, max).negatedIf(value.hasSign()).unless(value.isNan(), 0).low();
  }

  /** Returns {@code integer / (2^width - 1)} as an f32, which must be from 0 to 1. */
  static Real fromNorm(Mode mode, Node integer, Node width, Node sign) {
    Builder ir = mode.ir();
    // In binary the quotient is the integer over and over, once every width bits.
    Node highest = ir.highestBit(integer);
    Node digits = ir.shl(integer, ir.not(highest));
    for (int doubling = 0; doubling < 5; doubling++) {
      digits = ir.or(digits, ir.shr(digits, ir.minU(ir.shl(width, doubling), 31)));
    }
    Node binade = ir.add(ir.sub(highest, width), FloatFormat.F32.binade(0));
    Wide significand = Wide.of(ir, digits).shr(1).or(Wide.of(ir, ir.minU(integer, 1)));
    return mode.roundInRange(new Unpacked(FloatFormat.F32, sign, binade, significand));
  }

  /** Returns the whole part of the magnitude, or all ones if that does not fit a dword. */
  private static Node truncated(Real value) {
    Builder ir = value.ir();
    FloatFormat format = value.format();
    Node digits = ir.or(value.bits().shl(format.guardBits() + 1).high(), Integer.MIN_VALUE);
    Node field = value.exponentField();
    return Wide.of(ir, ir.shr(digits, ir.sub(ir.constant(format.bias() + 31), field)))
        .unless(ir.ltU(field, format.bias()), 0)
        .unless(ir.gtU(field, format.bias() + Math.min(31, format.bias())), -1)
        .low();
  }

  /** Returns {@code min(abs(value), 1) * max}, rounded to nearest with ties upward. */
  private static Wide scaled(Real value, Node max) {
    Builder ir = value.ir();
    FloatFormat format = value.format();
    Real clamped = value.with(value.magnitude().min(value.bits().constant(format.one())));
    Node distance = ir.sub(ir.constant(format.binade(format.fractionBits() - 2)), clamped.binade());
    Wide quarters = clamped.significand().times(Wide.of(ir, max), 2).shrSticky(distance).resized(1);
    return quarters.plus(2).shr(2);
  }
}
