package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/**
 * A float, as its bits.
 *
 * @param mayBeDenormal false once denormals are known to be flushed, which spares work on them
 */
record Real(FloatFormat format, Wide bits, boolean mayBeDenormal) {
  Real(FloatFormat format, Wide bits) {
    this(format, bits, true);
  }

  Builder ir() {
    return bits.ir();
  }

  /** Returns other bits in this format. */
  Real with(Wide other) {
    return new Real(format, other);
  }

  Real constant(long value) {
    return with(bits.constant(value));
  }

  Wide magnitude() {
    if (isMagnitude(sign())) {
      return bits;
    }
    return bits.withHigh(ir().and(bits.high(), (1 << format.signBit()) - 1));
  }

  /** Returns the highest dword, of which {@link #withSign} and {@link Unpacked} read the sign. */
  Node sign() {
    return bits.high();
  }

  /** Returns the sign, moved to where another format has it. */
  Node signFor(FloatFormat target) {
    return Wide.of(ir(), sign()).shr(format.signBit() - target.signBit()).low();
  }

  /** Gives a sign to this, which must have none. */
  Real withSign(Node sign) {
    return with(bits.withHigh(ir().or(bits.high(), ir().and(sign, 1 << format.signBit()))));
  }

  Real abs() {
    return new Real(format, magnitude(), mayBeDenormal);
  }

  Real negated() {
    return new Real(format, bits.withHigh(ir().xor(sign(), 1 << format.signBit())), mayBeDenormal);
  }

  Real quieted() {
    return with(bits.or(format.quiet()));
  }

  /** Returns this with a denormal turned into a zero of its sign. */
  Real flushed() {
    return mayBeDenormal
        ? new Real(format, bits.unless(isTiny(), bits.and(format.sign())), false)
        : this;
  }

  /** Returns this, or the other where the condition holds. */
  Real unless(Node condition, Real other) {
    if (condition.isConstant()) {
      return condition.is(1) ? other : this;
    }
    return new Real(
        format, bits.unless(condition, other.bits), mayBeDenormal || other.mayBeDenormal);
  }

  /** As {@link #unless(Node, Real)}, for a constant that is no denormal. */
  Real unless(Node condition, long value) {
    return new Real(format, bits.unless(condition, value), mayBeDenormal);
  }

  Node hasSign() {
    return isSet(sign());
  }

  /** Returns whether a dword has this format's sign bit set. */
  Node isSet(Node sign) {
    return format == FloatFormat.F16 ? ir().test(sign, 0x8000) : ir().ltS(sign, 0);
  }

  Node isZero() {
    return magnitude().isZero();
  }

  /** Returns whether this is zero or denormal. */
  Node isTiny() {
    return magnitude().isBelow(format.smallestNormal());
  }

  Node isFinite() {
    return magnitude().isBelow(format.infinity());
  }

  Node isInfinite() {
    return magnitude().isEqual(bits.constant(format.infinity()));
  }

  Node isNan() {
    return magnitude().isAbove(format.infinity());
  }

  Node isSignalling() {
    return ir().and(isNan(), magnitude().isBelow(format.infinity() | format.quiet()));
  }

  /** Returns whether this is less than zero, which -0 and NaN are not. */
  Node isBelowZero() {
    return bits.plus(-format.sign() - 1).isBelow(format.infinity());
  }

  Node exponentField() {
    return magnitude().shr(format.fractionBits()).low();
  }

  /** Returns the {@link Unpacked#binade}, denormals counting with the smallest normal numbers. */
  Node binade() {
    return ir().sub(ir().maxU(exponentField(), 1), 1);
  }

  /** Returns the significand as an integer. */
  Wide significand() {
    return magnitude().minus(bits.constant(0).plus(binade()).shl(format.fractionBits()));
  }

  /** Takes a finite number apart, leaving a denormal's leading zeros. */
  Unpacked unpacked() {
    return new Unpacked(format, sign(), binade(), significand().shl(format.guardBits()));
  }

  /** Takes a finite number apart, with its leading bit in place unless it is zero. */
  Unpacked normalised() {
    return mayBeDenormal ? unpacked().normalised() : unpacked();
  }

  /** Returns whether a highest dword is seen to be that of a magnitude, or the extreme of two. */
  private boolean isMagnitude(Node high) {
    return switch (high.op()) {
      case AND -> high.input(1).is((1 << format.signBit()) - 1);
      case MIN_U, MAX_U -> isMagnitude(high.input(0)) && isMagnitude(high.input(1));
      default -> false;
    };
  }
}
