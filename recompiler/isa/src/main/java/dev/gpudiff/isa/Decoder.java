package dev.gpudiff.isa;

/** Turns words into instructions. Threads may share one. */
public final class Decoder {
  private final Arch arch;
  private final int waveSize;

  /** Makes a decoder for waves of 32 or 64 lanes, which decides how wide a mask is. */
  public Decoder(Arch arch, int waveSize) {
    this.arch = arch;
    this.waveSize = Widths.checkedWaveSize(waveSize);
  }

  /**
   * Returns the instruction that starts at a byte offset.
   *
   * @throws DecodeException if there is none, or it is cut short, or it names registers that do not
   *     exist
   */
  public Instruction decode(int[] words, int byteOffset) {
    return new Decoding(arch, waveSize, words, byteOffset).instruction();
  }
}
