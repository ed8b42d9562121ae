package dev.gpudiff.spirv;

import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * Walks a module's words, in place. An instruction goes by the offset of its first word. {@link
 * ModuleIndex} builds on this, for code that looks instructions up.
 */
public final class Instructions {
  /** The offset of the first instruction, after the header. */
  public static final int FIRST = 5;

  /** The offset of the header's word that is above every id. */
  public static final int BOUND = 3;

  private Instructions() {}

  /** Returns the offset of each instruction, in order. It reads no further than it is asked to. */
  public static IntStream of(int[] module) {
    return IntStream.iterate(FIRST, at -> at < module.length, at -> next(module, at));
  }

  /**
   * Returns the offset of the instruction after one, or the module's length after the last.
   *
   * @throws IllegalArgumentException if the instruction has no words, or more than the module
   */
  public static int next(int[] module, int at) {
    int length = length(module, at);
    if (length == 0 || length > module.length - at) {
      throw new IllegalArgumentException("the instruction at word " + at + " has a bad length");
    }
    return at + length;
  }

  public static int opcode(int[] module, int at) {
    return module[at] & Spv.SpvOpCodeMask;
  }

  /** Returns how many words an instruction has, with its first. */
  public static int length(int[] module, int at) {
    return module[at] >>> Spv.SpvWordCountShift;
  }
}
