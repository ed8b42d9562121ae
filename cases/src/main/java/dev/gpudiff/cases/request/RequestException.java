package dev.gpudiff.cases.request;

/** A request is malformed, or asks for more than the guest has. The message says how. */
public final class RequestException extends RuntimeException {
  RequestException(String message) {
    super(message);
  }
}
