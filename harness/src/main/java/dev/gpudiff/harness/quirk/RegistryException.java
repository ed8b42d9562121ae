package dev.gpudiff.harness.quirk;

/** A file of the registry cannot be read or written. The message is for users. */
public final class RegistryException extends RuntimeException {
  private static final long serialVersionUID = 1;

  RegistryException(String message) {
    super(message);
  }
}
