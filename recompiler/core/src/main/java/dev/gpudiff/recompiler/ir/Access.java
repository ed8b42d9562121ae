package dev.gpudiff.recompiler.ir;

import java.util.Locale;
import java.util.Optional;

/**
 * One element of a guest memory instruction.
 *
 * @param size 1, 2 or 4 bytes; 8 for a wide atomic
 * @param displacement added to the address, in 64 bits
 * @param update present for an atomic
 */
public record Access(
    Space space, int size, int displacement, Footprint footprint, Optional<Update> update) {
  /** A guest address space. */
  public enum Space {
    MEMORY,
    LDS
  }

  @Override
  public String toString() {
    return (space + ".b" + 8 * size + "+" + displacement).toLowerCase(Locale.ROOT);
  }
}
