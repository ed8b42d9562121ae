package dev.gpudiff.harness.side;

import dev.gpudiff.results.SideResult.State;
import java.util.List;
import java.util.stream.Collectors;

/** A side's process crashed, hung or broke the protocol. The message ends with its last words. */
public final class SideFailure extends RuntimeException {
  private final State state;

  SideFailure(State state, String what, List<String> standardError) {
    super(what + quote(standardError));
    this.state = state;
  }

  /** Returns what a process printed as lines to put after a message. */
  static String quote(List<String> standardError) {
    return standardError.isEmpty()
        ? ""
        : standardError.stream().collect(Collectors.joining("\n  ", "\nstandard error:\n  ", ""));
  }

  /** Returns whether the process ended by SIGKILL or SIGTERM, which gpudiff did not send. */
  boolean wasKilled() {
    return String.valueOf(getMessage()).matches("(?s)the recompiler exited with code (137|143) .*");
  }

  State state() {
    return state;
  }
}
