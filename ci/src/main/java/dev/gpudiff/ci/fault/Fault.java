package dev.gpudiff.ci.fault;

import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One mistake at one site, as if the source said it.
 *
 * @param bites false of operands on which it surely does what the source does
 * @param effect takes the site's operands, and gives the wrong result
 */
record Fault(
    Site site,
    Kind kind,
    String mistake,
    Predicate<Object[]> bites,
    Function<Object[], Object> effect) {
  enum Kind {
    WRONG_OPERATION,
    SWAPPED_OPERANDS,
    DROPPED_STEP,
    OFF_BY_ONE,
    JAVA_OPERATOR,
    JAVA_CONSTANT
  }

  Fault(Site site, Kind kind, String mistake, Function<Object[], Object> effect) {
    this(site, kind, mistake, operands -> true, effect);
  }

  /** Returns whether it shows only with {@code native-floats}, which is off by default. */
  boolean needsNativeFloats() {
    return site.place().contains("NativeFloats");
  }

  @Override
  public String toString() {
    return site.place() + " " + site.name() + ": " + mistake;
  }
}
