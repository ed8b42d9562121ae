package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import java.util.List;

/** What {@code omod} and {@code clamp} do to a float result. */
final class Modifiers {
  /** The power of two for each value of the {@code omod} field. */
  private static final List<Integer> EXPONENTS = List.of(0, 1, 2, -1);

  private Modifiers() {}

  static Real omod(Mode mode, Real result, int omod) {
    Builder ir = mode.ir();
    Real scaled = Parts.ldexp(mode.flushing(), result.flushed(), ir.constant(EXPONENTS.get(omod)));
    return scaled
        .unless(scaled.isZero(), 0)
        .unless(ir.or(mode.ieee(), mode.keepsResults()), result);
  }

  static Real clamp(Mode mode, Real result) {
    Builder ir = mode.ir();
    FloatFormat format = result.format();
    return result
        .with(result.bits().min(result.bits().constant(format.one())))
        .unless(result.bits().isAbove(format.infinity()), 0)
        .unless(ir.and(result.isNan(), ir.not(mode.dx10Clamp())), result);
  }
}
