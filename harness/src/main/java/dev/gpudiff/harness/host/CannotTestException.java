package dev.gpudiff.harness.host;

/** Something that a test needs would not build or start. The message is complete, and for users. */
public final class CannotTestException extends RuntimeException {
  public CannotTestException(String message) {
    super(message);
  }
}
