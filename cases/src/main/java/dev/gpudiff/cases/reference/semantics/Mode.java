package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.floats.FloatUnit;
import dev.gpudiff.cases.reference.floats.Rounding;
import dev.gpudiff.cases.reference.floats.Selection;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.isa.FloatMode;
import java.util.Arrays;

/** The float units that one value of the MODE register selects. */
final class Mode {
  /** The bits of the register that are modelled. */
  static final int BITS = 0x3ff | FloatMode.FP16_OVERFLOW;

  static final int COUNT = 1 << Integer.bitCount(BITS);
  private static final int DX10_CLAMP = 8;

  private final FloatUnit[] units = new FloatUnit[FloatFormat.values().length];
  private final FloatUnit[][] directed = new FloatUnit[units.length][];
  private final FloatUnit[] flushing32;
  private final boolean dx10Clamp;

  Mode(int bits) {
    for (FloatFormat format : FloatFormat.values()) {
      units[format.ordinal()] = FloatUnit.of(format, bits);
      directed[format.ordinal()] = inEachRounding(units[format.ordinal()]);
    }
    flushing32 = inEachRounding(units[FloatFormat.F32.ordinal()].flushing());
    dx10Clamp = Bits.test(bits, DX10_CLAMP);
  }

  /** Numbers the register's values from 0 up to {@link #COUNT}. */
  static int index(int bits) {
    return (bits & 0x3ff) | ((bits & FloatMode.FP16_OVERFLOW) == 0 ? 0 : 0x400);
  }

  FloatUnit unit(FloatFormat format) {
    return units[format.ordinal()];
  }

  FloatUnit unit(FloatFormat format, Rounding rounding) {
    return directed[format.ordinal()][rounding.ordinal()];
  }

  /** Returns the f32 unit of the instructions that always flush. */
  FloatUnit flushing32() {
    return flushing32(unit(FloatFormat.F32).rounding());
  }

  FloatUnit flushing32(Rounding rounding) {
    return flushing32[rounding.ordinal()];
  }

  long clamp(FloatFormat format, long value) {
    return Selection.clamp(format, value, dx10Clamp);
  }

  private static FloatUnit[] inEachRounding(FloatUnit unit) {
    return Arrays.stream(Rounding.values()).map(unit::with).toArray(FloatUnit[]::new);
  }
}
