package dev.gpudiff.isa;

import java.util.Locale;

/** A guest processor. */
public enum Arch {
  /** Desktop RDNA2. */
  GFX1030,
  /** The PS5, which keeps {@code v_mac_f32} and gives a few opcode numbers other meanings. */
  GFX1013;

  /** Returns LLVM's name for the processor. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
