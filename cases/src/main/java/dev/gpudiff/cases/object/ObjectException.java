package dev.gpudiff.cases.object;

/** A file is no code object that can be run. The caller adds which file it is. */
public final class ObjectException extends RuntimeException {
  ObjectException(String message) {
    super(message.replaceAll("\\p{Cntrl}", "?"));
  }
}
