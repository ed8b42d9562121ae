package dev.gpudiff.isa;

/**
 * The bits of the MODE register that floats obey: the low ten, and FP16_OVFL.
 *
 * @param round32 f32 rounding: 0 nearest even, 1 up, 2 down, 3 to zero
 * @param round16And64 the same for f16 and f64
 * @param denorm32 f32 denormals: bit 0 keeps inputs, bit 1 keeps results
 * @param denorm16And64 the same for f16 and f64
 * @param fp16Overflow whether an f16 result that overflows is the largest finite number
 */
public record FloatMode(
    int round32,
    int round16And64,
    int denorm32,
    int denorm16And64,
    boolean dx10Clamp,
    boolean ieee,
    boolean fp16Overflow) {
  /** FP16_OVFL in the register. */
  public static final int FP16_OVERFLOW = 1 << 23;

  /** What most titles run with. */
  public static final FloatMode DEFAULT = new FloatMode(0, 0, 0, 3, true, false);

  /** Makes a mode without FP16_OVFL. */
  public FloatMode(
      int round32,
      int round16And64,
      int denorm32,
      int denorm16And64,
      boolean dx10Clamp,
      boolean ieee) {
    this(round32, round16And64, denorm32, denorm16And64, dx10Clamp, ieee, false);
  }

  /** Returns the same mode with other denormal fields. */
  public FloatMode withDenormals(int for32, int for16And64) {
    return new FloatMode(round32, round16And64, for32, for16And64, dx10Clamp, ieee, fp16Overflow);
  }

  /** Returns the mode as the register holds it. */
  public int bits() {
    return round32
        | round16And64 << 2
        | denorm32 << 4
        | denorm16And64 << 6
        | (dx10Clamp ? 1 << 8 : 0)
        | (ieee ? 1 << 9 : 0)
        | (fp16Overflow ? FP16_OVERFLOW : 0);
  }
}
