package dev.gpudiff.cases.reference.memory;

import java.util.Optional;

/** An address space before the run. It is asked only about what the program touches. */
public interface InitialMemory {
  /** Memory is mapped in aligned lines of this many bytes. */
  int LINE = 16;

  /**
   * Copies out a line. Asking again must give the same answer.
   *
   * @return whether the line is mapped
   */
  boolean read(long address, byte[] into, int offset);

  /** Hears of each element that a lane of this run accesses, before its lines are read. */
  default void touching(int lane, long address) {}

  /** Hears of each image that this run reaches, all of whose bytes must stay mapped. */
  default void touchingImage(Range image) {}

  /** Returns the allocation that an address points into, if that is known. */
  Optional<Range> allocation(long address);
}
