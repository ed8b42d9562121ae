package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/** Multiplication, alone and fused with an addition. */
final class Products {
  /** Bits below a product, enough to round right when the addend is shifted out beneath it. */
  private static final int SPARE_BITS = 8;

  private Products() {}

  static Real multiply(Mode mode, Real a, Real b) {
    Builder ir = mode.ir();
    FloatFormat format = a.format();
    boolean denormals = a.mayBeDenormal() || b.mayBeDenormal();
    Real large = new Real(format, a.magnitude().max(b.magnitude()), denormals);
    Real small = new Real(format, a.magnitude().min(b.magnitude()), denormals);
    // If even the larger factor is denormal, the product is too small to need normalising.
    Unpacked factor = small.normalised();
    Wide product =
        large
            .significand()
            .shl(format.guardBits() + 1)
            .times(factor.significand(), 2 * format.dwords())
            .topSticky(format.dwords());
    Node binade = ir.add(ir.add(large.binade(), factor.binade()), 1 - format.binade(0));
    Unpacked exact = new Unpacked(format, ir.xor(a.sign(), b.sign()), binade, product);
    return withSpecials(mode, a, b, mode.round(exact.normalisedByOne()).abs());
  }

  static Real fma(Mode mode, Real a, Real b, Real c) {
    return withSpecials(mode, a, b, c, mode.roundInRange(exactFma(mode, a, b, c)));
  }

  /** Returns an fma of f32 sources that is rounded once, to a half and in the mode of halves. */
  static Real fmaToHalf(Mode mode, Real a, Real b, Real c) {
    Builder ir = mode.ir();
    FloatFormat half = FloatFormat.F16;
    Unpacked exact = exactFma(mode, a, b, c);
    Node binade = ir.add(exact.binade(), half.bias() - a.format().bias());
    Node sign = ir.shr(exact.sign(), a.format().signBit() - half.signBit());
    Real special = withSpecials(mode, a, b, c, a.constant(0));
    return Conversions.convertSpecial(mode, special, half)
        .unless(
            special.isFinite(), mode.round(new Unpacked(half, sign, binade, exact.significand())));
  }

  /** Returns {@code (a * b + c) * 2^scale}, rounded once. Only a normal c may be scaled up. */
  static Real scaledFma(Mode mode, Real a, Real b, Real c, Node scale) {
    return withSpecials(mode, a, b, c, mode.round(exactFma(mode, a, b, c).scaled(scale)));
  }

  /** Returns a product, given its magnitude if both factors are finite. */
  static Real withSpecials(Mode mode, Real a, Real b, Real magnitude) {
    Real large = a.with(a.magnitude().max(b.magnitude()));
    return large
        .unless(large.isFinite(), magnitude)
        .withSign(mode.ir().xor(a.sign(), b.sign()))
        .unless(isNan(a, b), mode.nan(a, b));
  }

  /** Returns the result of an fma, given what it is if all three sources are finite. */
  static Real withSpecials(Mode mode, Real a, Real b, Real c, Real finite) {
    Builder ir = mode.ir();
    long infinity = a.format().infinity();
    Wide largerFactor = a.magnitude().max(b.magnitude());
    Wide largest = largerFactor.max(c.magnitude());
    Node isInfinite = largerFactor.isEqual(largest.constant(infinity));
    Real infinite = a.constant(infinity).withSign(ir.xor(a.sign(), b.sign()));
    Node cancels = infinite.negated().bits().isEqual(c.bits());
    Node isInvalid = ir.and(isInfinite, ir.or(hasZero(a, b), cancels));
    // An invalid product comes before a NaN addend.
    Real nan = mode.nan(a, b, c.unless(isInvalid, 0));
    return c.unless(isInfinite, infinite)
        .unless(largest.isBelow(infinity), finite)
        .unless(ir.or(largest.isAbove(infinity), isInvalid), nan);
  }

  /** Returns whether a product is no number. */
  static Node isNan(Real a, Real b) {
    Real large = a.with(a.magnitude().max(b.magnitude()));
    return a.ir().or(large.isNan(), a.ir().and(large.isInfinite(), hasZero(a, b)));
  }

  /** Returns whether either factor is zero. */
  static Node hasZero(Real a, Real b) {
    return a.magnitude().min(b.magnitude()).isZero();
  }

  /**
   * Adds in a window that holds the whole product. Denormal sources are not normalised: one
   * denormal factor still leaves a product of full precision, two leave one below every addend, and
   * a denormal addend that anchors the window also fixes the place of rounding.
   */
  private static Unpacked exactFma(Mode mode, Real a, Real b, Real c) {
    Builder ir = mode.ir();
    FloatFormat format = a.format();
    int length = 2 * format.precision() + SPARE_BITS;
    int size = length / 32 + 1;
    Wide product = a.significand().shl(SPARE_BITS).times(b.significand(), size);
    Wide addend = c.significand().resized(size).shl(length - format.precision());
    Node productSign = ir.xor(a.sign(), b.sign());
    Node productBinade =
        ir.select(
            hasZero(a, b),
            ir.constant(0),
            ir.add(ir.add(a.binade(), b.binade()), 1 - format.binade(0)));

    Node binade = ir.maxS(productBinade, c.binade());
    Node addendLeads = ir.ltS(productBinade, c.binade());
    Wide anchor = product.unless(addendLeads, addend);
    Node distance = ir.sub(binade, ir.minS(productBinade, c.binade()));
    Wide aligned = addend.unless(addendLeads, product).shrSticky(distance);

    // To subtract, add to the complement: that gives aligned - anchor - 1.
    Node subtracts = ir.extractS(ir.xor(productSign, c.sign()), format.signBit(), 1);
    Wide total = anchor.flipped(subtracts).plus(aligned);
    Node anchorWins = ir.sar(total.high(), 31);
    Node alignedWins = ir.xor(subtracts, anchorWins);
    Wide magnitude = total.flipped(anchorWins).plus(ir.and(alignedWins, 1));
    Node sign =
        ir.select(
            magnitude.isZero(),
            mode.signOfZeroSum(productSign, c.sign()),
            ir.xor(ir.select(addendLeads, c.sign(), productSign), alignedWins));
    return new Unpacked(format, sign, ir.add(binade, magnitude.bits() - 1 - length), magnitude)
        .normalisedInRange();
  }
}
