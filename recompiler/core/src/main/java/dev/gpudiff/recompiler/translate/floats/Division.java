package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import java.util.List;

/** The steps around the Newton iterations that a guest divides with. */
final class Division {
  /** A scaled operand, and whether the quotient must be scaled back. */
  record Scaled(Real value, Node mask) {}

  /** A row of the guest's table: where it fits, it gives the mask and the scale. */
  private record Row(Node fits, boolean mask, Node scale) {}

  private Division() {}

  static Scaled scale(Mode mode, Real value, Real divisor, Real dividend) {
    Builder ir = mode.ir();
    FloatFormat format = value.format();
    Node zero = ir.constant(0);
    Node up = ir.constant(step(format));
    Node down = ir.constant(-step(format));
    Node isDivisor = value.bits().isEqual(divisor.bits());
    Node isHuge = ir.geU(divisor.exponentField(), 2 * format.bias() - 1);
    int far = format == FloatFormat.F32 ? 96 : 768;
    int nearUnderflow = format == FloatFormat.F32 ? 24 : 53;
    Node isTiny = ir.ltS(gap(divisor, dividend), 1 - far);
    List<Row> rows =
        List.of(
            new Row(ir.geS(gap(divisor, dividend), far), true, ir.orZero(isDivisor, up)),
            new Row(divisor.isTiny(), false, up),
            new Row(ir.and(isHuge, isTiny), true, ir.orZero(isDivisor, down)),
            new Row(isHuge, false, down),
            new Row(isTiny, true, ir.select(isDivisor, zero, up)),
            new Row(ir.leU(dividend.exponentField(), nearUnderflow), false, up));
    Node mask = ir.bool(false);
    Node scale = zero;
    for (int index = rows.size() - 1; index >= 0; index--) {
      Row row = rows.get(index);
      mask = ir.select(row.fits(), ir.bool(row.mask()), mask);
      scale = ir.select(row.fits(), row.scale(), scale);
    }
    Real scaled = Parts.ldexp(mode.quieting(false), value, scale);
    return new Scaled(
        scaled.unless(Products.hasZero(divisor, dividend), format.defaultNan()), mask);
  }

  static Real fmas(Mode mode, Real a, Real b, Real c, Node scales) {
    Builder ir = mode.ir();
    int step = step(a.format());
    Node scale = ir.select(ir.gtU(c.exponentField(), a.format().bias()), step, -step);
    return Products.scaledFma(mode, a, b, c, ir.orZero(scales, scale));
  }

  static Real fixup(Mode mode, Real quotient, Real divisor, Real dividend) {
    Builder ir = mode.ir();
    FloatFormat format = quotient.format();
    Node sign = ir.xor(divisor.sign(), dividend.sign());
    Real result =
        Parts.outOfRange(mode, quotient, sign, true)
            .unless(quotient.isFinite(), quotient.abs().withSign(sign));
    if (format != FloatFormat.F16) {
      Node vanishes = ir.ltS(gap(divisor, dividend), -format.bias() - format.fractionBits());
      result = result.unless(vanishes, Parts.outOfRange(mode, quotient, sign, false));
    }
    Node isZero = ir.or(divisor.isInfinite(), dividend.isZero());
    Node isInfinite = ir.or(divisor.isZero(), dividend.isInfinite());
    return result
        .unless(isZero, quotient.constant(0).withSign(sign))
        .unless(isInfinite, quotient.constant(format.infinity()).withSign(sign))
        .unless(
            ir.or(ir.and(isZero, isInfinite), ir.or(divisor.isNan(), dividend.isNan())),
            mode.nan(dividend, divisor));
  }

  private static int step(FloatFormat format) {
    return format == FloatFormat.F32 ? 64 : 128;
  }

  private static Node gap(Real divisor, Real dividend) {
    return divisor.ir().sub(dividend.exponentField(), divisor.exponentField());
  }
}
