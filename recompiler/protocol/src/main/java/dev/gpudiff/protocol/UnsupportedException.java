package dev.gpudiff.protocol;

/** Ends a recompilation as {@link Recompilation.Unsupported}; the message is the reason. */
public final class UnsupportedException extends RuntimeException {
  public UnsupportedException(String reason) {
    super(reason);
  }
}
