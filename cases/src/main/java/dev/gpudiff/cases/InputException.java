package dev.gpudiff.cases;

/** The user's input is wrong. The message is complete: what, where, and what to do. */
public final class InputException extends RuntimeException {
  /** A fault that belongs to no line of a file. */
  public InputException(String message) {
    super(message);
  }

  /** A fault at a line, counted from 1. */
  public InputException(String file, int line, String message) {
    super(file + ":" + line + ": " + message);
  }
}
