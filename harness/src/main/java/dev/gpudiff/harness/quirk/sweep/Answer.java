package dev.gpudiff.harness.quirk.sweep;

import java.util.function.IntPredicate;

/**
 * What an operation may give for some operands.
 *
 * @param ideal the exact result, rounded to nearest even
 */
record Answer(int ideal, IntPredicate permits) {
  static Answer exactly(int value) {
    return new Answer(value, actual -> actual == value);
  }
}
