package dev.gpudiff.isa;

/** Which of its encodings a vector ALU instruction uses. */
public enum Variant {
  /** The opcode's own {@link Format}; the only variant outside VOP1, VOP2 and VOPC. */
  PLAIN,
  /** A VOP1, VOP2 or VOPC opcode promoted to VOP3. */
  E64,
  SDWA,
  DPP16,
  DPP8
}
