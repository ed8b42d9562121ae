package dev.gpudiff.cases;

import dev.gpudiff.isa.image.Image;
import java.util.List;
import java.util.Optional;

/**
 * A named stretch of guest memory, with guard bytes on both sides.
 *
 * @param images those that the case's {@code image} items place in it
 */
public record Region(String name, long address, int size, Kind kind, List<Image> images) {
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

  /** A region that holds no image. */
  public Region(String name, long address, int size, Kind kind) {
    this(name, address, size, kind, List.of());
  }

  /** Returns the first of its images that holds the byte at a guest address. */
  public Optional<Image> imageAt(long guestAddress) {
    return images.stream().filter(image -> image.contains(guestAddress)).findFirst();
  }

  /** Returns whether the byte at a guest address lies in this region. */
  public boolean contains(long guestAddress) {
    return Long.compareUnsigned(guestAddress - address, size) < 0;
  }
}
