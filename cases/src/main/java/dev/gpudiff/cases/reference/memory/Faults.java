package dev.gpudiff.cases.reference.memory;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The fault bits of a run. */
public final class Faults {
  static final int LOAD = 1;
  static final int STORE = 2;

  private int actual;
  private int certain;
  private int possible;
  private @Nullable Stored first;

  /** Returns the bits that this run set. */
  public int bits() {
    return actual;
  }

  /** Returns whether every correct machine sets the same bits. */
  public boolean areDetermined() {
    return possible == certain;
  }

  /** Returns the first element that faulted. */
  public Optional<Stored> first() {
    return Optional.ofNullable(first);
  }

  void raise(int bit, Transaction transaction, Element element) {
    possible |= bit;
    if (element.doubt == 0 && element.addressCauses == 0) {
      certain |= bit;
    }
    if (element.actual) {
      actual |= bit;
      if (first == null) {
        first =
            new Stored(
                transaction,
                element.lane,
                element.address,
                element.size,
                element.register,
                element.producer);
      }
    }
  }

  void suspect(int bit) {
    possible |= bit;
  }
}
