package dev.gpudiff.cases.reference.memory;

/** What an atomic does to the value in memory. */
public interface Update {
  /** Returns the new value; {@code second} is the other operand of those that have two. */
  long apply(long old, long data, long second);

  /** Returns a number that is equal for two updates only if their order does not matter. */
  int key(long old, long data, long second);

  /** Returns whether the new value depends on the old one. */
  boolean readsOld();
}
