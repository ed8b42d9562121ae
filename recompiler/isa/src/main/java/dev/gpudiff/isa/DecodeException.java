package dev.gpudiff.isa;

/** The words at an offset are not an instruction of the processor. */
public final class DecodeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int offset;

  DecodeException(int offset, String problem) {
    super("cannot decode the instruction at 0x" + Integer.toHexString(offset) + ": " + problem);
    this.offset = offset;
  }

  /** Returns the instruction's byte offset. */
  public int offset() {
    return offset;
  }
}
