package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import java.util.List;

/**
 * What a {@link Formula} is given, inside its routine.
 *
 * @param format that of its float sources
 * @param register the MODE register
 */
record Sources(Builder ir, FloatFormat format, Node register, Host host, List<Wide> values) {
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

  /** As {@link Sums#add}, in the shortest way. */
  Real add(Mode mode, Real a, Real b) {
    return hostRounds() ? HostArithmetic.add(mode, a, b) : Sums.add(mode, a, b);
  }

  /** As {@link Products#multiply}, in the shortest way. */
  Real multiply(Mode mode, Real a, Real b) {
    if (!hostRounds()) {
      return Products.multiply(mode, a, b);
    }
    return !a.mayBeDenormal() && !b.mayBeDenormal() && mode.keepsResults().is(0)
        ? HostArithmetic.flushingProduct(mode, a, b)
        : new HostProducts(mode, host == Host.FUSES).multiply(a, b);
  }

  /** As {@link Products#fma}, in the shortest way. */
  Real fma(Mode mode, Real a, Real b, Real c) {
    return hostRounds()
        ? new HostProducts(mode, host == Host.FUSES).fma(a, b, c)
        : Products.fma(mode, a, b, c);
  }

  boolean hostRounds() {
    return host != Host.NOTHING;
  }
}
