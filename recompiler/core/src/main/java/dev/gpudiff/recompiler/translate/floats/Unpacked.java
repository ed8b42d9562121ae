package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/**
 * A number taken apart, with any exponent and more precision than its format.
 *
 * @param sign a dword with the sign where the format has it; its other bits mean nothing
 * @param binade the exponent field less one, so 0 for denormals and the smallest normal numbers
 *     alike, and signed
 * @param significand its second highest bit is the leading one of a normal number, its highest is
 *     clear, and its lowest is sticky
 */
record Unpacked(FloatFormat format, Node sign, Node binade, Wide significand) {
  /** Returns {@code integer * 2^exponent}, normalised. The integer's highest bit must be clear. */
  static Unpacked of(FloatFormat format, Node sign, Wide integer, Node exponent) {
    Node binade = integer.ir().add(exponent, format.binade(integer.bits() - 2));
    return new Unpacked(format, sign, binade, integer).normalised();
  }

  /** Returns the power of two that the leading bit stands for. */
  Node exponent() {
    return ir().sub(binade, format.binade(0));
  }

  Unpacked scaled(Node exponent) {
    return new Unpacked(format, sign, ir().add(binade, exponent), significand);
  }

  /** Moves the leading bit into place, and cuts the significand to the format's dwords. */
  Unpacked normalised() {
    return shiftedUp(leadingZeros());
  }

  /** As {@link #normalised}, but stops at binade 0. The binade must not be negative. */
  Unpacked normalisedInRange() {
    return shiftedUp(ir().minU(leadingZeros(), binade));
  }

  /** As {@link #normalised}, for a leading bit that is in place or one below. */
  Unpacked normalisedByOne() {
    Node isLow = significand.isBelow(leadingOne());
    return new Unpacked(
        format,
        sign,
        ir().sub(binade, ir().bit(isLow)),
        significand.unless(isLow, significand.shl(1)));
  }

  /** Returns the value of the leading bit, once the significand has the format's dwords. */
  long leadingOne() {
    return format.smallestNormal() << format.guardBits();
  }

  /** Puts together a normal number that needs no rounding. */
  Real packedExactly() {
    return new Real(format, magnitude(binade, significand)).withSign(sign);
  }

  /** Puts a binade and a significand together. A carry out of the one steps the other. */
  Wide magnitude(Node finalBinade, Wide finalSignificand) {
    Wide exponent = significand.constant(0).plus(finalBinade).shl(format.fractionBits());
    return finalSignificand.shr(format.guardBits()).plus(exponent);
  }

  private Node leadingZeros() {
    return ir().sub(ir().constant(significand.bits() - 2), significand.highestBit());
  }

  private Unpacked shiftedUp(Node count) {
    return new Unpacked(
        format, sign, ir().sub(binade, count), significand.shl(count).topSticky(format.dwords()));
  }

  private Builder ir() {
    return significand.ir();
  }
}
