package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.HostFloat;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Type;
import java.util.List;

/**
 * Exact f32 products and fmas from the host's instructions, under the terms of {@link
 * HostArithmetic}. The significands are converted as integers, so the host sees nothing near the
 * ends of its range, and the exponents are put back last. That takes no variable shift, bit scan or
 * wide multiply, each of which a software driver expands to many instructions.
 *
 * @param fuses whether the host's fma rounds once
 */
record HostProducts(Mode mode, boolean fuses) {
  /** The last place of an f32 in binade 0 stands for two to minus this. */
  private static final int LAST_PLACE = 149;

  /** An addend this many places above the product sees it only as inexactness. */
  private static final int FAR_ABOVE = 51;

  /** The product sees an addend this many places below it in the same way. */
  private static final int FAR_BELOW = 30;

  /** Two floats whose sum is an exact value; the first is that value rounded. */
  private record Split(Node rounded, Node error) {}

  /** As {@link Products#multiply}. */
  Real multiply(Real a, Real b) {
    Builder ir = mode.ir();
    // Farther down than this, every product rounds to zero all the same.
    Node binade = ir.maxS(productBinade(a, b), -FAR_ABOVE);
    Real magnitude = a.with(Wide.of(ir, scaled(product(a, b), binade)));
    return Products.withSpecials(mode, a, b, magnitude);
  }

  /** As {@link Products#fma}. */
  Real fma(Real a, Real b, Real c) {
    Builder ir = mode.ir();
    Node productSign = ir.xor(a.sign(), b.sign());
    Node productBinade =
        ir.select(Products.hasZero(a, b), ir.constant(-FAR_ABOVE), productBinade(a, b));
    Node binade = ir.maxS(productBinade, ir.sub(c.binade(), FAR_ABOVE));
    Node distance = ir.maxS(ir.sub(c.binade(), binade), -FAR_BELOW);
    Node subtracts = ir.and(ir.xor(productSign, c.sign()), Integer.MIN_VALUE);
    Node scale = ir.or(ir.shl(ir.add(distance, 127), 23), subtracts);
    Node addend = times(integer(c.significand().low()), ir.asFloat(scale));

    // The small parts, rounded to odd, cannot make the last sum round twice (Boldo and Melquiond).
    Split product = product(a, b);
    Split large = sum(product.rounded(), addend);
    Split total = orderedSum(large.rounded(), toOdd(sum(large.error(), product.error())));
    Node bits = ir.asBits(total.rounded());
    Node sign =
        ir.select(
            ir.test(bits, Integer.MAX_VALUE),
            ir.xor(bits, productSign),
            mode.signOfZeroSum(productSign, c.sign()));
    return Products.withSpecials(
        mode, a, b, c, a.with(Wide.of(ir, scaled(total, binade))).withSign(sign));
  }

  /** Returns the binade whose last place is that of the product of the significands. */
  private Node productBinade(Real a, Real b) {
    return mode.ir().sub(mode.ir().add(a.binade(), b.binade()), LAST_PLACE);
  }

  /** Returns the bits of the magnitude of a count of a binade's last places. */
  private Node scaled(Split value, Node binade) {
    Builder ir = mode.ir();
    Node bits = ir.asBits(value.rounded());
    Node magnitude = ir.and(bits, Integer.MAX_VALUE);
    Node normal =
        ir.minU(
            ir.add(magnitude, ir.shl(ir.sub(binade, LAST_PLACE), 23)),
            (int) FloatFormat.F32.infinity());
    Node smallestNormal = ir.shl(ir.maxS(ir.sub(ir.constant(LAST_PLACE + 1), binade), 1), 23);

    // Adding the smallest normal rounds as a denormal does. The error breaks a tie that is none.
    Node bias = ir.or(smallestNormal, ir.and(bits, Integer.MIN_VALUE));
    Split biased = orderedSum(ir.asFloat(bias), value.rounded());
    Node beyond = ir.bit(haveOneSign(biased.error(), value.error()));
    Node nudged = plus(biased.rounded(), ir.asFloat(ir.add(ir.asBits(biased.error()), beyond)));
    Node denormal = ir.sub(ir.asBits(nudged), bias);

    return ir.select(
        mode.keepsResults(),
        ir.select(ir.ltU(magnitude, smallestNormal), denormal, normal),
        ir.orZero(ir.geU(magnitude, smallestNormal), normal));
  }

  /** Multiplies the significands; without an fma, in Dekker's way. */
  private Split product(Real a, Real b) {
    Builder ir = mode.ir();
    Node x = integer(a.significand().low());
    Node y = integer(b.significand().low());
    Node rounded = times(x, y);
    if (fuses) {
      Node negated = ir.asFloat(ir.xor(ir.asBits(rounded), Integer.MIN_VALUE));
      return new Split(rounded, ir.host(HostFloat.FMA, Type.F32, x, y, negated));
    }
    Node xHigh = ir.asFloat(ir.and(ir.asBits(x), -1 << 12));
    Node yHigh = ir.asFloat(ir.and(ir.asBits(y), -1 << 12));
    Node xLow = minus(x, xHigh);
    Node yLow = minus(y, yHigh);
    Node error = minus(times(xHigh, yHigh), rounded);
    for (Node part : List.of(times(xHigh, yLow), times(xLow, yHigh), times(xLow, yLow))) {
      error = plus(error, part);
    }
    return new Split(rounded, error);
  }

  private Split sum(Node a, Node b) {
    Node rounded = plus(a, b);
    Node fromB = minus(rounded, a);
    return new Split(rounded, plus(minus(a, minus(rounded, fromB)), minus(b, fromB)));
  }

  /** As {@link #sum}, where a is a multiple of b's last place. */
  private Split orderedSum(Node a, Node b) {
    Node rounded = plus(a, b);
    return new Split(rounded, minus(b, minus(rounded, a)));
  }

  private Node toOdd(Split value) {
    Builder ir = mode.ir();
    Node bits = ir.asBits(value.rounded());
    Node error = ir.asBits(value.error());
    Node truncated = ir.add(bits, ir.sar(ir.xor(bits, error), 31));
    return ir.asFloat(ir.select(ir.test(error, Integer.MAX_VALUE), ir.or(truncated, 1), bits));
  }

  /** Returns whether neither is zero, and their signs agree. */
  private Node haveOneSign(Node a, Node b) {
    return mode.ir().gtS(mode.ir().asBits(times(a, b)), 0);
  }

  private Node integer(Node dword) {
    return HostArithmetic.fromSmall(mode.ir(), dword);
  }

  private Node plus(Node a, Node b) {
    return mode.ir().host(HostFloat.ADD, Type.F32, a, b);
  }

  private Node minus(Node a, Node b) {
    return mode.ir().host(HostFloat.SUB, Type.F32, a, b);
  }

  private Node times(Node a, Node b) {
    return mode.ir().host(HostFloat.MUL, Type.F32, a, b);
  }
}
