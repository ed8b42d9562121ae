package dev.gpudiff.cases.synthesis;

import java.util.List;

/** Where a register's value, or a term of it, came from. */
sealed interface Origin {
  /** From the user data or the program counter, which cannot be made up. */
  Origin GIVEN = new Given();

  /** See {@link #GIVEN}. */
  record Given() implements Origin {}

  /** From a dword of a load. */
  record Loaded(Load load, int word) implements Origin {
    List<Long> places() {
      return load.places(word);
    }
  }
}
