package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/**
 * What the MODE register says of one format, and so how its sources are read and its results made.
 * All but the rounding are bools.
 *
 * @param rounding the number of a {@link Rounding}
 * @param saturates whether FP16_OVFL keeps finite sources from giving infinity
 */
record Mode(
    Builder ir,
    Node rounding,
    Node keepsSources,
    Node keepsResults,
    Node dx10Clamp,
    Node ieee,
    Node saturates) {
  static Mode of(Builder ir, Node register, FloatFormat format) {
    int field = format == FloatFormat.F32 ? 0 : 2;
    return new Mode(
        ir,
        ir.extractU(register, field, 2),
        ir.test(register, 0x10 << field),
        ir.test(register, 0x20 << field),
        ir.test(register, 0x100),
        ir.test(register, 0x200),
        format == FloatFormat.F16 ? ir.test(register, FloatMode.FP16_OVERFLOW) : ir.bool(false));
  }

  Mode rounding(Rounding direction) {
    return new Mode(
        ir,
        ir.constant(direction.ordinal()),
        keepsSources,
        keepsResults,
        dx10Clamp,
        ieee,
        saturates);
  }

  /** Returns this mode with all denormals flushed. */
  Mode flushing() {
    return new Mode(ir, rounding, ir.bool(false), ir.bool(false), dx10Clamp, ieee, saturates);
  }

  /** Returns this mode with IEEE on or off. */
  Mode quieting(boolean quiets) {
    return new Mode(
        ir, rounding, keepsSources, keepsResults, dx10Clamp, ir.bool(quiets), saturates);
  }

  /** Returns this mode with FP16_OVFL off. */
  Mode overflowing() {
    return new Mode(ir, rounding, keepsSources, keepsResults, dx10Clamp, ieee, ir.bool(false));
  }

  Node rounds(Rounding direction) {
    return ir.eq(rounding, direction.ordinal());
  }

  /** Returns whether an inexact number of this sign always grows in magnitude. */
  Node roundsAway(Node isNegative) {
    return ir.or(
        ir.and(rounds(Rounding.UP), ir.not(isNegative)), ir.and(rounds(Rounding.DOWN), isNegative));
  }

  Real source(Real value) {
    return value.flushed().unless(keepsSources, value);
  }

  /** Returns a value that is passed on as it is, but for a NaN in IEEE mode. */
  Real passed(Real value) {
    return value.unless(ir.and(ieee, value.isNan()), value.quieted());
  }

  /** Returns the sign of an exact zero sum of terms with these signs. */
  Node signOfZeroSum(Node a, Node b) {
    return ir.select(rounds(Rounding.DOWN), ir.or(a, b), ir.and(a, b));
  }

  /** Returns the first NaN among the sources, or else the default NaN. */
  Real nan(Real... sources) {
    Real nan = sources[0].constant(sources[0].format().defaultNan());
    for (int index = sources.length - 1; index >= 0; index--) {
      nan = nan.unless(sources[index].isNan(), sources[index]);
    }
    return nan.unless(ieee, nan.quieted());
  }

  /** Returns a result for finite sources, and otherwise the source as an operation passes it on. */
  Real ifFinite(Real source, Real result) {
    return source.unless(source.isFinite(), result).unless(quiets(source), source.quieted());
  }

  /** Rounds a number that is normalised, or whose binade is not above 0. */
  Real round(Unpacked number) {
    Node binade = ir.maxS(number.binade(), 0);
    Wide significand = number.significand();
    Wide denormal = significand.shrSticky(ir.sub(binade, number.binade()));
    // A number just below the normal range may still round into it.
    Wide flushed =
        significand
            .unless(ir.ltS(number.binade(), 0), significand.shr(1).or(significand.and(1)))
            .unless(ir.ltS(number.binade(), -1), 0);
    return roundInRange(
        new Unpacked(
            number.format(), number.sign(), binade, flushed.unless(keepsResults, denormal)));
  }

  /** As {@link #round}, for a binade that is not negative. */
  Real roundInRange(Unpacked number) {
    FloatFormat format = number.format();
    Wide significand = number.significand();
    Real zero = new Real(format, significand.constant(0));
    Node isNearest = rounds(Rounding.NEAREST_EVEN);
    Node isAway = roundsAway(zero.isSet(number.sign()));
    long dropped = (1L << format.guardBits()) - 1;
    Node toEven = ir.add(ir.extractU(significand.low(), format.guardBits(), 1), (int) dropped / 2);
    Node increment = ir.select(isNearest, toEven, ir.select(isAway, (int) dropped, 0));
    Node binade = ir.minU(number.binade(), format.binade(format.bias() + 1));
    Wide limit =
        significand
            .constant(format.infinity() - 1)
            .unless(ir.and(ir.or(isNearest, isAway), ir.not(saturates)), format.infinity());
    Wide magnitude = number.magnitude(binade, significand.plus(increment)).min(limit);
    // Tininess is judged after rounding to full precision, which here is one place further down.
    Node isTiny = significand.plus(ir.shr(increment, 1)).isBelow(number.leadingOne());
    Node vanishes = ir.select(keepsResults, significand.isZero(), isTiny);
    Real rounded = zero.with(magnitude.unless(vanishes, 0)).withSign(number.sign());
    return new Real(format, rounded.bits(), !keepsResults.is(0));
  }

  private Node quiets(Real source) {
    return ir.and(ieee, source.isNan());
  }
}
