package dev.gpudiff.results;

import java.util.BitSet;
import java.util.Set;

/** How one side behaved on a case, over all its runs. */
public sealed interface Conduct {
  /** It names an instruction or a device feature that it lacks. */
  record Unsupported() implements Conduct {}

  /** The driver's own limit spoiled its output, which says nothing about the side. */
  record CutShort() implements Conduct {}

  /** It never gave an output: it crashed, hung or emitted invalid SPIR-V. */
  record Broken() implements Conduct {}

  /**
   * It gave an output at least once.
   *
   * @param wrongBytes the bytes that were wrong in any run; not to be changed
   * @param flaws what else was wrong in any run
   */
  record Ran(BitSet wrongBytes, Set<Flaw> flaws) implements Conduct {}

  /** A way to be wrong that is not a byte. */
  enum Flaw {
    CRASH_OR_HANG,
    VALIDATION_ERROR
  }

  /** Returns whether it was wrong, if only once. */
  default boolean isWrong() {
    return this instanceof Broken
        || this instanceof Ran ran && !(ran.wrongBytes().isEmpty() && ran.flaws().isEmpty());
  }

  /** Returns whether the side could attempt the case here, rightly or wrongly. */
  default boolean canRun() {
    return this instanceof Broken || this instanceof Ran;
  }
}
