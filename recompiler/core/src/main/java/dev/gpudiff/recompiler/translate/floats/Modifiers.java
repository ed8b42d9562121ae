package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import java.util.List;

/** What {@code omod} and {@code clamp} do to a float result. */
final class Modifiers {
  /** The power of two for each value of the {@code omod} field. */
  private static final List<Integer> EXPONENTS = List.of(0, 1, 2, -1);

  /** Where a result is made, which decides how much of the mode its {@code omod} obeys. */
  enum Unit {
    ARITHMETIC,
    CUBE,
    /** That of the f32 approximations, all but the sine. */
    APPROXIMATION;

    Mode obeying(Mode mode) {
      return switch (this) {
        case ARITHMETIC -> mode;
        case CUBE -> mode.flushing();
        case APPROXIMATION -> mode.flushing().rounding(Rounding.NEAREST_EVEN);
      };
    }
  }

  private Modifiers() {}

  /** Scales a result, unless the mode has IEEE on or keeps denormal results. */
  static Real omod(Mode mode, Real result, int omod) {
    Builder ir = mode.ir();
    return Parts.ldexp(mode.flushing(), result, ir.constant(EXPONENTS.get(omod)))
        .unless(result.isTiny(), 0)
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
