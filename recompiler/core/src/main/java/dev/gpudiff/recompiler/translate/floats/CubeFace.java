package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Node;

/** The face of a cube map that a direction points at, and the direction's place on it. */
record CubeFace(Real x, Real y, Real z) {
  /** Returns the face's number: +x, -x, +y, -y, +z, -z. */
  Real id() {
    return pick(number(x, 0), number(y, 2), number(z, 4));
  }

  /** Returns the horizontal coordinate. */
  Real s() {
    return pick(z.negated().unless(x.isBelowZero(), z), x, x.unless(z.isBelowZero(), x.negated()));
  }

  /** Returns the vertical coordinate. */
  Real t() {
    return pick(y.negated(), z.unless(y.isBelowZero(), z.negated()), y.negated());
  }

  /** Returns the coordinate along the face's axis. */
  Real major() {
    return pick(x, y, z);
  }

  private Real pick(Real onX, Real onY, Real onZ) {
    Node isZ = x.ir().and(Order.isAtMost(x.abs(), z.abs()), Order.isAtMost(y.abs(), z.abs()));
    return onX.unless(Order.isAtMost(x.abs(), y.abs()), onY).unless(isZ, onZ);
  }

  private static Real number(Real axis, int positive) {
    return axis.constant(Float.floatToIntBits(positive))
        .unless(axis.isBelowZero(), Float.floatToIntBits(positive + 1));
  }
}
