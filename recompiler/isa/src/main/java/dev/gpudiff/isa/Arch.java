package dev.gpudiff.isa;

import java.util.Locale;

/** A guest processor. */
public enum Arch {
  /** Desktop RDNA2. */
  GFX1030(0x1000_0000, 0x2000_0000),
  /** The PS5, which keeps {@code v_mac_f32} and gives a few opcode numbers other meanings. */
  GFX1013(0x8000_0000, 0x7000_0000);

  private final int sharedAperture;
  private final int privateAperture;

  Arch(int sharedAperture, int privateAperture) {
    this.sharedAperture = sharedAperture;
    this.privateAperture = privateAperture;
  }

  /** Returns the high dword of the flat addresses that reach LDS. */
  public int sharedAperture() {
    return sharedAperture;
  }

  /** Returns the high dword of the flat addresses that reach scratch. */
  public int privateAperture() {
    return privateAperture;
  }

  /** Returns LLVM's name for the processor. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
