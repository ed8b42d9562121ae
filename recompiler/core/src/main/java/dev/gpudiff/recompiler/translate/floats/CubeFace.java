package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Node;

/**
 * The face of a cube map that a direction points at, and the direction's place on it. In every mode
 * a denormal counts as zero for the face, and stays as it is in the place.
 */
record CubeFace(Real x, Real y, Real z) {
  /** Returns the face's number: +x, -x, +y, -y, +z, -z. */
  Real id() {
    return pick(number(x, 0), number(y, 2), number(z, 4));
  }

  /** Returns the horizontal coordinate. */
  Real s() {
    return pick(
        z.negated().unless(x.flushed().isBelowZero(), z),
        x,
        x.unless(z.flushed().isBelowZero(), x.negated()));
  }

  /** Returns the vertical coordinate. */
  Real t() {
    return pick(y.negated(), z.unless(y.flushed().isBelowZero(), z.negated()), y.negated());
  }

  /** Returns the coordinate along the face's axis. */
  Real major() {
    return pick(x, y, z).flushed();
  }

  private Real pick(Real onX, Real onY, Real onZ) {
    Node isZ =
        x.ir()
            .and(
                Order.isAtMost(x.abs().flushed(), z.abs().flushed()),
                Order.isAtMost(y.abs().flushed(), z.abs().flushed()));
    return onX.unless(Order.isAtMost(x.abs().flushed(), y.abs().flushed()), onY).unless(isZ, onZ);
  }

  private static Real number(Real axis, int positive) {
    return axis.constant(Float.floatToIntBits(positive))
        .unless(axis.flushed().isBelowZero(), Float.floatToIntBits(positive + 1));
  }
}
