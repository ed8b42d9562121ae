package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import java.math.BigInteger;

/** The digits of 2/pi that {@code v_trig_preop_f64} hands out, for reducing an angle. */
final class TwoOverPi {
  private static final int DIGITS = 1201;
  private static final int DWORDS = 38;
  private static final int SEGMENT = 53;

  /** The digits, with the first at the highest bit of the dwords. */
  private static final BigInteger TABLE = digits().shiftLeft(32 * DWORDS - DIGITS);

  private TwoOverPi() {}

  static Real segment(Mode mode, Real angle, Node index) {
    Builder ir = mode.ir();
    Node field = angle.exponentField();
    Node skipped = ir.add(ir.mul(ir.and(index, 31), SEGMENT), ir.maxS(ir.sub(field, 1077), 0));
    Wide digits =
        Wide.constant(ir, DWORDS, TABLE).shl(ir.minU(skipped, DIGITS)).top(2).shr(64 - SEGMENT);
    Node exponent = ir.sub(ir.select(ir.geU(field, 1968), 128 - SEGMENT, -SEGMENT), skipped);
    return mode.rounding(Rounding.TO_ZERO)
        .round(Unpacked.of(FloatFormat.F64, ir.constant(0), digits, exponent));
  }

  /** Computes the digits from Machin's formula, with some to spare. */
  private static BigInteger digits() {
    int scale = DIGITS + 64;
    BigInteger pi = arccot(5, scale).shiftLeft(4).subtract(arccot(239, scale).shiftLeft(2));
    return BigInteger.TWO.shiftLeft(scale + DIGITS).divide(pi);
  }

  private static BigInteger arccot(long cotangent, int scale) {
    BigInteger sum = BigInteger.ZERO;
    BigInteger power = BigInteger.ONE.shiftLeft(scale).divide(BigInteger.valueOf(cotangent));
    for (long odd = 1; power.signum() != 0; odd += 2) {
      sum = sum.add(power.divide(BigInteger.valueOf(odd)));
      power = power.divide(BigInteger.valueOf(-cotangent * cotangent));
    }
    return sum;
  }
}
