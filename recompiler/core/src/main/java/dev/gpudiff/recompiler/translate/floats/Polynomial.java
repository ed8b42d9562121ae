package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** A fixed-point polynomial close to a function, which every device evaluates to the same bits. */
final class Polynomial {
  /** The fraction bits of a coefficient, and of the value. */
  static final int SCALE = 30;

  /** Lowest power first, in the distance from the middle of the domain. */
  private final int[] coefficients;

  private final int middle;

  /**
   * Interpolates a function at the Chebyshev nodes of {@code [0, end]}, where {@code end} is at
   * most 1. Its values and the coefficients must be less than 2 in magnitude.
   */
  Polynomial(DoubleUnaryOperator function, double end, int degree) {
    double[] nodes = new double[degree + 1];
    double[] terms = new double[degree + 1];
    for (int index = 0; index <= degree; index++) {
      nodes[index] = end / 2 * StrictMath.cos(Math.PI * (index + 0.5) / (degree + 1));
      terms[index] = function.applyAsDouble(end / 2 + nodes[index]);
    }
    // Newton's divided differences, and then his form multiplied out.
    for (int order = 1; order <= degree; order++) {
      for (int index = degree; index >= order; index--) {
        terms[index] = (terms[index] - terms[index - 1]) / (nodes[index] - nodes[index - order]);
      }
    }
    for (int order = degree - 1; order >= 0; order--) {
      for (int index = order; index < degree; index++) {
        terms[index] -= nodes[order] * terms[index + 1];
      }
    }
    coefficients =
        Arrays.stream(terms)
            .mapToInt(term -> Math.toIntExact(Math.round(Math.scalb(term, SCALE))))
            .toArray();
    middle = (int) (long) Math.scalb(end, 31);
  }

  /** Returns the value at an unsigned fraction of 32 bits. */
  Node at(Builder ir, Node fraction) {
    Node distance = ir.sub(fraction, middle);
    Node value = ir.constant(coefficients[coefficients.length - 1]);
    for (int power = coefficients.length - 2; power >= 0; power--) {
      value = ir.add(ir.mulHighS(value, distance), coefficients[power]);
    }
    return value;
  }
}
