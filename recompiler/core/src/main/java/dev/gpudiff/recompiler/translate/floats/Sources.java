package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import java.util.List;

/**
 * What a {@link Formula} is given, inside its routine.
 *
 * @param format that of its float sources
 * @param register the MODE register
 * @param hostRounds whether {@link HostArithmetic} may be used
 */
record Sources(
    Builder ir, FloatFormat format, Node register, boolean hostRounds, List<Wide> values) {
  Mode mode() {
    return mode(format);
  }

  Mode mode(FloatFormat of) {
    return Mode.of(ir, register, of);
  }

  Wide bits(int index) {
    return values.get(index);
  }

  Node dword(int index) {
    return bits(index).low();
  }

  /** Returns a float source that is never flushed. */
  Real raw(int index) {
    return new Real(format, bits(index));
  }

  /** Returns a float source as the mode has it read. */
  Real real(int index) {
    return mode().source(raw(index));
  }

  Real add(Mode mode, Real a, Real b) {
    return sum(mode, a, b, mode.nan(a, b));
  }

  /** As {@link Sums#sum}, in the shortest way. */
  Real sum(Mode mode, Real a, Real b, Real nan) {
    return hostRounds ? HostArithmetic.sum(mode, a, b, nan) : Sums.sum(mode, a, b, nan);
  }

  /** As {@link Products#multiply}, in the shortest way. */
  Real multiply(Mode mode, Real a, Real b) {
    return hostRounds && !a.mayBeDenormal() && !b.mayBeDenormal() && mode.keepsResults().is(0)
        ? HostArithmetic.flushingProduct(mode, a, b)
        : Products.multiply(mode, a, b);
  }
}
