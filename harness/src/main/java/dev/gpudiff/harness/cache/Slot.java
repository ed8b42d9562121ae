package dev.gpudiff.harness.cache;

import java.util.Optional;

/** The place of one value in the cache. */
public interface Slot<T> {
  /** Returns the value, if one is there. */
  Optional<T> get();

  /** Keeps a value, for as long as there is room. */
  void put(T value);

  /** Forgets the value. */
  void clear();

  /** Returns a slot that never holds anything. */
  static <T> Slot<T> none() {
    return new Slot<>() {
      @Override
      public Optional<T> get() {
        return Optional.empty();
      }

      @Override
      public void put(T value) {}

      @Override
      public void clear() {}
    };
  }
}
