package dev.gpudiff.results.merge;

/** Results that cannot be merged. Its message is for the user. */
public final class MergeException extends Exception {
  MergeException(String message) {
    super(message);
  }
}
