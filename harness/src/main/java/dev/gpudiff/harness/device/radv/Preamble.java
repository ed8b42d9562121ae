package dev.gpudiff.harness.device.radv;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.util.spvc.Spv;

/** Finds instructions before a valid module's functions, without reading those. */
final class Preamble {
  private static final int HEADER_WORDS = 5;

  private Preamble() {}

  /** Returns where the operands of each instruction with an opcode start. */
  static List<Integer> find(int[] module, int opcode) {
    List<Integer> places = new ArrayList<>();
    for (int at = HEADER_WORDS;
        at < module.length && (module[at] & 0xffff) != Spv.SpvOpFunction;
        at += module[at] >>> 16) {
      if ((module[at] & 0xffff) == opcode) {
        places.add(at + 1);
      }
    }
    return places;
  }
}
