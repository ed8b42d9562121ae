package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/** One component of a buffer format, on its way in or out; see {@link MemoryFloats}. */
record Component(Mode mode, Node value, Node width, Node number) {
  private static final FloatFormat F16 = FloatFormat.F16;
  private static final FloatFormat F32 = FloatFormat.F32;
  private static final int HALF_QUIET = 0x200;
  private static final int SINGLE_QUIET = 0x40_0000;

  static Component of(Sources in) {
    return new Component(in.mode(), in.dword(0), in.dword(1), in.dword(2));
  }

  Wide load() {
    Builder ir = mode.ir();
    Node unsigned = ir.and(value, mask());
    Node signed = ir.sar(ir.shl(value, unusedBits()), unusedBits());
    Wide integer = Wide.of(ir, ir.select(isSigned(), signed, unsigned));
    Node magnitude = ir.minU(integer.negatedIf(integer.isNegative()).low(), max());
    Real norm =
        Conversions.fromNorm(mode, magnitude, ir.sub(width, ir.bit(isSigned())), integer.low());
    Real half = new Real(F16, Wide.of(ir, ir.shl(unsigned, bitsShortOfHalf())));
    return Conversions.fromInteger(mode, integer.low(), true, F32)
        .unless(isNorm(), norm)
        .unless(isFloat(), Conversions.convert(mode, half, F32))
        .bits()
        .unless(ir.or(MemoryFloats.isInteger(ir, number), ir.eq(width, 32)), integer);
  }

  Wide store() {
    Builder ir = mode.ir();
    Real real = new Real(F32, Wide.of(ir, value));
    Node norm = bySign(Conversions.toSnorm(real, max()), Conversions.toUnorm(real, max()));
    Node scaled = bySign(Conversions.toSigned(real, max()), Conversions.toUnsigned(real, max()));
    Node integer = saturated();
    Node isOutOfRange = ir.and(ir.ltU(width, 16), real.isBelowZero());
    Node small = ir.shr(ir.orZero(ir.not(isOutOfRange), truncated(real)), bitsShortOfHalf());
    Node converted = ir.select(isFloat(), small, ir.select(isNorm(), norm, scaled));
    return Wide.of(ir, ir.select(MemoryFloats.isInteger(ir, number), integer, converted))
        .and(Wide.of(ir, mask()))
        .unless(ir.eq(width, 32), real.bits());
  }

  /**
   * Returns a float as a half. A signalling NaN stays one, if the width keeps any of its payload.
   */
  private Node truncated(Real real) {
    Builder ir = mode.ir();
    Node half = Conversions.convert(mode.rounding(Rounding.TO_ZERO), real, F16).bits().low();
    Node keepsPayload = ir.ne(ir.shr(ir.and(half, HALF_QUIET - 1), bitsShortOfHalf()), 0);
    Node signals = ir.and(real.isNan(), ir.not(ir.test(value, SINGLE_QUIET)));
    return ir.xor(half, ir.orZero(ir.and(signals, keepsPayload), ir.constant(HALF_QUIET)));
  }

  /** Returns the half that a {@code d16} load makes of a value; the width must be 16. */
  Wide narrow(Mode halves) {
    Builder ir = mode.ir();
    Real real = new Real(F32, Wide.of(ir, value));
    return Conversions.convert(halves, real, F16)
        .bits()
        .unless(isFloat(), Wide.of(ir, truncated(real)))
        .unless(MemoryFloats.isInteger(ir, number), Wide.of(ir, ir.and(saturated(), mask())));
  }

  private Node saturated() {
    Builder ir = mode.ir();
    return bySign(ir.maxS(ir.minS(value, max()), ir.not(max())), ir.minU(value, max()));
  }

  private Node bySign(Node signed, Node unsigned) {
    return mode.ir().select(isSigned(), signed, unsigned);
  }

  private Node isSigned() {
    return mode.ir().test(number, 1);
  }

  private Node isNorm() {
    return mode.ir().leU(number, MemoryFloats.SNORM);
  }

  private Node isFloat() {
    return mode.ir().eq(number, MemoryFloats.FLOAT);
  }

  private Node unusedBits() {
    return mode.ir().sub(mode.ir().constant(32), width);
  }

  private Node mask() {
    return mode.ir().shr(mode.ir().constant(-1), unusedBits());
  }

  private Node max() {
    return bySign(mode.ir().shr(mask(), 1), mask());
  }

  /** A float of 10 or 11 bits is a half without its sign and this many of its lowest bits. */
  private Node bitsShortOfHalf() {
    return mode.ir().maxS(mode.ir().sub(mode.ir().constant(15), width), 0);
  }
}
