package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;

/** Addition and subtraction. */
final class Sums {
  private Sums() {}

  static Real add(Mode mode, Real a, Real b) {

    Builder ir = mode.ir();
    Real large = a.with(a.magnitude().max(b.magnitude()));
    Real small = a.with(a.magnitude().min(b.magnitude()));
    Node subtracts = a.isSet(ir.xor(a.sign(), b.sign()));
    // One place of headroom takes the carry.
    int shift = a.format().guardBits() - 1;
    Wide aligned = small.significand().shl(shift).shrSticky(ir.sub(large.binade(), small.binade()));
    Wide total = large.significand().shl(shift).plus(aligned.negatedIf(subtracts));
    Node sign = sign(mode, a, b);
    Unpacked exact = new Unpacked(a.format(), sign, ir.add(large.binade(), 1), total);
    Real rounded = mode.roundInRange(exact.normalisedInRange());
    return large
        .withSign(sign)
        .unless(large.isFinite(), rounded)
        .unless(ir.or(large.isNan(), ir.and(subtracts, small.isInfinite())), mode.nan(a, b));
  }

  /** Returns the sign of {@code a + b}. */
  static Node sign(Mode mode, Real a, Real b) {
    Builder ir = mode.ir();
    return ir.select(
        a.magnitude().isEqual(b.magnitude()),
        mode.signOfZeroSum(a.sign(), b.sign()),
        ir.select(a.magnitude().isBelow(b.magnitude()), b.sign(), a.sign()));
  }
}
