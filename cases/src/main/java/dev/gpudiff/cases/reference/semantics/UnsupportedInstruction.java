package dev.gpudiff.cases.reference.semantics;

/** The program reached something that the reference does not model. */
public final class UnsupportedInstruction extends RuntimeException {
  /** Takes what was reached, such as a mnemonic. */
  public UnsupportedInstruction(String what) {
    super(what, null, false, false);
  }
}
