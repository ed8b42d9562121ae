package dev.gpudiff.protocol.json;

/** A message breaks the protocol. The text names the key and what is wrong with it. */
public final class ProtocolException extends RuntimeException {
  public ProtocolException(String message) {
    super(message);
  }
}
