package dev.gpudiff.results;

/**
 * What a driver's compiler made of a module.
 *
 * @param spills the vector and scalar registers that were spilled, together
 * @param codeSize in bytes
 */
public record MachineCode(long instructions, long vgprs, long sgprs, long spills, long codeSize) {
  /** Returns the sums of two modules' figures. */
  public MachineCode plus(MachineCode other) {
    return new MachineCode(
        instructions + other.instructions,
        vgprs + other.vgprs,
        sgprs + other.sgprs,
        spills + other.spills,
        codeSize + other.codeSize);
  }
}
