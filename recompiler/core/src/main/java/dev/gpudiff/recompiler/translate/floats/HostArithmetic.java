package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.HostFloat;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Type;

/**
 * Exact f32 results from the host's instructions, where it rounds normal numbers to nearest even.
 * Nothing depends on what it does with denormals, on its zeros' signs, or on its giving a NaN at
 * all: a driver may fold a product with zero even when the other factor is infinite.
 */
final class HostArithmetic {
  private static final FloatFormat F32 = FloatFormat.F32;

  /** From here up, a sum ignores a denormal term, and cannot cancel to a denormal. */
  private static final long CLEAR_OF_DENORMALS = F32.powerOfTwo(-100);

  /** Added to a normal number's bits, it changes the unit to the smallest denormal. */
  private static final int TO_DENORMAL_UNITS = 149 << 23;

  private static final int TWO_TO_23 = (int) F32.powerOfTwo(23);

  private HostArithmetic() {}

  /** As {@link Sums#add}. */
  static Real add(Mode mode, Real a, Real b) {
    Builder ir = mode.ir();
    Node large = a.magnitude().max(b.magnitude()).low();
    Node small = a.magnitude().min(b.magnitude()).low();
    boolean denormals = a.mayBeDenormal() || b.mayBeDenormal() || !mode.keepsResults().is(0);
    Node scales = ir.and(ir.bool(denormals), ir.ltU(large, (int) CLEAR_OF_DENORMALS));
    Node subtracts = ir.and(ir.xor(a.sign(), b.sign()), Integer.MIN_VALUE);
    Node term = ir.or(ir.select(scales, inDenormalUnits(ir, small), small), subtracts);
    Node total =
        magnitude(ir, HostFloat.ADD, ir.select(scales, inDenormalUnits(ir, large), large), term);
    Node cancelsInfinity = ir.eq(term, (int) (F32.sign() | F32.infinity()));
    Node unscaled = ir.select(scales, fromDenormalUnits(ir, total), total);
    Node vanishes = ir.and(ir.not(mode.keepsResults()), ir.ltU(unscaled, 1 << 23));
    return a.with(Wide.of(ir, unscaled).unless(vanishes, 0))
        .withSign(Sums.sign(mode, a, b))
        .unless(ir.or(ir.gtU(large, (int) F32.infinity()), cancelsInfinity), mode.nan(a, b));
  }

  /** As {@link Products#multiply}, where neither the sources nor the result can be denormal. */
  static Real flushingProduct(Mode mode, Real a, Real b) {
    Builder ir = mode.ir();
    Node large = a.magnitude().max(b.magnitude()).low();
    Node small = a.magnitude().min(b.magnitude()).low();
    Node product = ir.maxU(magnitude(ir, HostFloat.MUL, small, large), 1 << 23);
    // Twice the product is still normal where the product rounds up to the smallest normal.
    Node twice = magnitude(ir, HostFloat.MUL, bits(ir, HostFloat.ADD, small, small), large);
    return a.with(Wide.of(ir, product).unless(ir.ltU(twice, 2 << 23), 0))
        .withSign(ir.xor(a.sign(), b.sign()))
        .unless(Products.isNan(a, b), mode.nan(a, b));
  }

  /** Converts a dword, in halves: each is exact, and so only their sum rounds. */
  static Node fromDword(Builder ir, Node dword, boolean signed) {
    Node high = fromSmall(ir, signed ? ir.sar(dword, 16) : ir.shr(dword, 16));
    Node scale = ir.asFloat(ir.constant((int) F32.powerOfTwo(16)));
    Node sum =
        ir.host(
            HostFloat.ADD,
            Type.F32,
            ir.host(HostFloat.MUL, Type.F32, high, scale),
            fromSmall(ir, ir.and(dword, 0xffff)));
    return ir.orZero(ir.ne(dword, 0), ir.asBits(sum));
  }

  /** Converts an integer that an f32 holds exactly, and yields an F32. */
  static Node fromSmall(Builder ir, Node integer) {
    return ir.host(HostFloat.FROM_SIGNED, Type.F32, integer);
  }

  private static Node inDenormalUnits(Builder ir, Node magnitude) {
    return ir.select(
        ir.ltU(magnitude, 1 << 23),
        ir.asBits(fromSmall(ir, magnitude)),
        ir.add(magnitude, TO_DENORMAL_UNITS));
  }

  private static Node fromDenormalUnits(Builder ir, Node magnitude) {
    Node biased = bits(ir, HostFloat.ADD, magnitude, ir.constant(TWO_TO_23));
    return ir.select(
        ir.ltU(magnitude, TWO_TO_23),
        ir.sub(biased, TWO_TO_23),
        ir.sub(magnitude, TO_DENORMAL_UNITS));
  }

  private static Node magnitude(Builder ir, HostFloat operation, Node a, Node b) {
    return ir.and(bits(ir, operation, a, b), Integer.MAX_VALUE);
  }

  private static Node bits(Builder ir, HostFloat operation, Node a, Node b) {
    return ir.asBits(ir.host(operation, Type.F32, ir.asFloat(a), ir.asFloat(b)));
  }
}
