package dev.gpudiff.cases.reference.memory;

import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Instruction;
import org.jspecify.annotations.Nullable;

/** One wave's way to memory and LDS, an element at a time. */
public interface Port {
  /** Starts a run of an instruction. */
  Transaction begin(Instruction instruction);

  /** Returns whether an image's bytes lie within the memory that they start in. */
  default boolean holds(Range image) {
    return true;
  }

  /** Loads an element into a cell, and returns the cell. */
  Value load(Transaction transaction, Element element, Value into);

  /** Stores an element. */
  void store(Transaction transaction, Element element, Value value);

  /**
   * Runs one lane of an atomic, and puts what it returns into {@code returned} unless that is null.
   *
   * @param element left as it is until the updates have ended
   */
  void update(
      Transaction transaction,
      Element element,
      Update update,
      Value data,
      Value second,
      @Nullable Lanes returned);

  /** Follows the last lane of an atomic. */
  void endUpdates(Transaction transaction, @Nullable Lanes returned);
}
