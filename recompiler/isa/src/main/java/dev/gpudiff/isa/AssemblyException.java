package dev.gpudiff.isa;

/** A line of assembly is wrong. The message says how, and {@link #line} says where. */
public final class AssemblyException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;

  AssemblyException(int line, String message) {
    super(message);
    this.line = line;
  }

  /** Returns the line of the source, counted from 1. */
  public int line() {
    return line;
  }
}
