package dev.gpudiff.spirv.interpret;

/** A module uses something that the interpreter does not know. The message names it. */
public final class NotInterpreted extends RuntimeException {
  NotInterpreted(String what) {
    super(what);
  }
}
