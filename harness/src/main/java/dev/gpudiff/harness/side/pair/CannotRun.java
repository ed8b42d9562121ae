package dev.gpudiff.harness.side.pair;

/** A valid module cannot be given what it takes. The message is the reason, for users. */
public final class CannotRun extends Exception {
  public CannotRun(String reason) {
    super(reason);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
