package dev.gpudiff.cases;

/** A named stretch of guest memory, with guard bytes on both sides. */
public record Region(String name, long address, int size, Kind kind) {
  /** The name of a kernel's argument segment. */
  public static final String ARGUMENTS = "(arguments)";

  /** Who asked for a region. */
  public enum Kind {
    /** The case's own {@code memory}. */
    DATA,
    /** What a loader provides: the code, the dispatch packet, the kernel arguments. */
    SYSTEM,
    /** Lanes' private segments. They die with their waves, so they are no output. */
    SCRATCH
  }

  /** Returns whether the byte at a guest address lies in this region. */
  public boolean contains(long guestAddress) {
    return Long.compareUnsigned(guestAddress - address, size) < 0;
  }
}
