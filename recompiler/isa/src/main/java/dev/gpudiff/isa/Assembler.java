package dev.gpudiff.isa;

import java.util.List;

/** Turns LLVM's assembly syntax into words. Threads may share one. */
public final class Assembler {
  /** Two passes resolve labels; each constant defined by a later one takes another. */
  private static final int MOST_PASSES = 16;

  private final Arch arch;
  private final int waveSize;

  /** Makes an assembler for waves of 32 or 64 lanes, which decides how wide a mask is. */
  public Assembler(Arch arch, int waveSize) {
    this.arch = arch;
    this.waveSize = Widths.checkedWaveSize(waveSize);
  }

  /**
   * Returns the words of a whole source text.
   *
   * @throws AssemblyException at a line that is wrong
   */
  public int[] assemble(String source) {
    List<Statement> statements = Statement.split(source);
    Symbols symbols = new Symbols();
    for (int pass = 0; pass < MOST_PASSES; pass++) {
      int[] words = new AssemblyPass(arch, waveSize, symbols).run(statements);
      if (symbols.isSettled()) {
        symbols.requireAllKnown();
        return words;
      }
      symbols = symbols.nextPass();
    }
    throw new AssemblyException(1, "the size of the code depends on its own labels");
  }
}
