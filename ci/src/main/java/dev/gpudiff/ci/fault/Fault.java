package dev.gpudiff.ci.fault;

import java.util.function.Function;

/**
 * One mistake at one call, as if the source said it.
 *
 * @param effect takes the receiver and the arguments, and gives the wrong result
 */
record Fault(Call call, Kind kind, String mistake, Function<Object[], Object> effect) {
  enum Kind {
    WRONG_OPERATION,
    SWAPPED_OPERANDS,
    DROPPED_STEP,
    OFF_BY_ONE
  }

  @Override
  public String toString() {
    return call.place() + " " + call.method().getName() + ": " + mistake;
  }
}
