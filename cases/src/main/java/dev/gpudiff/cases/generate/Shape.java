package dev.gpudiff.cases.generate;

import dev.gpudiff.isa.Arch;
import java.util.List;

/**
 * What a case says around its code.
 *
 * @param rows the workgroup's size along y
 * @param usesBuffers whether the inputs and checksums go through descriptors, not addresses
 */
record Shape(
    Arch arch, int wave, int columns, int rows, int groups, String floatMode, boolean usesBuffers) {
  /** Each lane owns so many bytes of the input, the output and LDS. */
  static final int SLOT_BYTES = 16;

  static Shape draw(Dice dice) {
    int wave = dice.percent(50) ? 32 : 64;
    int rows = dice.percent(15) ? dice.between(2, 5) : 1;
    int lanes = dice.pick(List.of(wave, wave, wave - 5, wave + 9, 2 * wave));
    return new Shape(
        dice.percent(10) ? Arch.GFX1013 : Arch.GFX1030,
        wave,
        lanes / rows,
        rows,
        dice.between(2, 3),
        dice.percent(35) ? floatMode(dice) : "",
        dice.percent(50));
  }

  private static String floatMode(Dice dice) {
    List<String> roundings = List.of("nearest-even", "nearest-even", "up", "down", "zero");
    List<String> denormals = List.of("flush", "keep", "keep-inputs", "keep-results");
    return "{round: %s, round16-64: %s, denorm32: %s, denorm16-64: %s, ieee: %s, dx10-clamp: %s}"
        .formatted(
            dice.pick(roundings),
            dice.pick(roundings),
            dice.pick(denormals),
            dice.pick(denormals),
            dice.percent(50),
            dice.percent(50));
  }

  /** Returns the lanes of a workgroup's waves, with those past its end. */
  int slots() {
    return (columns * rows + wave - 1) / wave * wave;
  }

  boolean hasPartialWave() {
    return slots() != columns * rows;
  }

  int regionBytes() {
    return groups * slots() * SLOT_BYTES;
  }

  String exec() {
    return wave == 32 ? "exec_lo" : "exec";
  }

  String vcc() {
    return wave == 32 ? "vcc_lo" : "vcc";
  }

  /** Returns the registers that a lane mask takes at the start of a bank. */
  Registers mask(Registers bank) {
    return bank.part(0, wave / 32);
  }
}
