package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/** Compares, classes, and the operations that pick one of their sources. */
final class Order {
  private Order() {}

  static Node isOrdered(Real a, Real b) {
    return a.ir().not(largerMagnitude(a, b).isAbove(a.format().infinity()));
  }

  static Node isLess(Real a, Real b) {
    return a.ir().and(precedes(a, b), isOrderedAndNotBothZero(a, b));
  }

  static Node isEqual(Real a, Real b) {
    Builder ir = a.ir();
    Node isSame = ir.and(a.bits().isEqual(b.bits()), isOrdered(a, b));
    return ir.or(isSame, largerMagnitude(a, b).isZero());
  }

  static Node isLessOrGreater(Real a, Real b) {
    Builder ir = a.ir();
    return ir.and(ir.not(a.bits().isEqual(b.bits())), isOrderedAndNotBothZero(a, b));
  }

  static Node isAtMost(Real a, Real b) {
    Builder ir = a.ir();
    return ir.or(ir.and(ir.not(precedes(b, a)), isOrdered(a, b)), largerMagnitude(a, b).isZero());
  }

  /** Returns whether a mask of {@code v_cmp_class} has the bit of a value's class. */
  static Node isOfClass(Real value, Node mask) {
    Builder ir = value.ir();
    // Bits 6 to 9 are +0 up to +infinity, and bits 5 to 2 their negatives.
    Node positive =
        ir.select(
            value.isTiny(), ir.select(value.isZero(), 6, 7), ir.select(value.isFinite(), 8, 9));
    Node number = ir.select(value.hasSign(), ir.sub(ir.constant(11), positive), positive);
    Node index = ir.select(value.isNan(), ir.select(value.isSignalling(), 0, 1), number);
    return ir.test(Wide.of(ir, mask).shr(index).low(), 1);
  }

  static Real min(Mode mode, Real a, Real b) {
    return pick(mode, a, b, precedes(b, a));
  }

  static Real max(Mode mode, Real a, Real b) {
    return pick(mode, a, b, precedes(a, b));
  }

  static Real min3(Mode mode, Real a, Real b, Real c) {
    return min(mode, min(mode, a, b), c);
  }

  static Real max3(Mode mode, Real a, Real b, Real c) {
    return max(mode, max(mode, a, b), c);
  }

  static Real med3(Mode mode, Real a, Real b, Real c) {
    Builder ir = mode.ir();
    return later(earlier(a, b), earlier(later(a, b), c))
        .unless(ir.or(ir.or(a.isNan(), b.isNan()), c.isNan()), min3(mode, a, b, c));
  }

  private static Real earlier(Real a, Real b) {
    return b.unless(precedes(a, b), a);
  }

  private static Real later(Real a, Real b) {
    return a.unless(precedes(a, b), b);
  }

  private static Real pick(Mode mode, Real a, Real b, Node prefersB) {
    Builder ir = mode.ir();
    return a.unless(ir.and(ir.not(b.isNan()), ir.or(a.isNan(), prefersB)), b)
        .unless(ir.and(mode.ieee(), b.isSignalling()), b.quieted())
        .unless(ir.and(mode.ieee(), a.isSignalling()), a.quieted());
  }

  /** Returns whether a is less than b, with -0 less than +0. It means nothing for a NaN. */
  private static Node precedes(Real a, Real b) {
    Builder ir = a.ir();
    return ir.select(
        a.isSet(ir.or(a.sign(), b.sign())), b.bits().isBelow(a.bits()), a.bits().isBelow(b.bits()));
  }

  private static Node isOrderedAndNotBothZero(Real a, Real b) {
    return largerMagnitude(a, b).plus(-1).isBelow(a.format().infinity());
  }

  private static Wide largerMagnitude(Real a, Real b) {
    return a.magnitude().max(b.magnitude());
  }
}
