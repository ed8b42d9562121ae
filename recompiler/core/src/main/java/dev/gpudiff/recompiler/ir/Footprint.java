package dev.gpudiff.recompiler.ir;

import java.util.List;

/** What the translation knows of where an access goes, to tell which accesses cannot meet. */
public sealed interface Footprint {
  /** The address's low dword is the sum of these; {@code bases} are uniform. */
  record Sum(List<Node> bases, Node offset, int displacement) implements Footprint {}

  /**
   * A buffer access; {@code place} is its offset in a buffer that is neither indexed nor swizzled.
   */
  record Buffered(List<Node> descriptor, boolean indexed, Sum place) implements Footprint {}

  /** Footprints with nothing to add. */
  enum Plain implements Footprint {
    /** Only this lane reaches these bytes. */
    PRIVATE,
    ANYWHERE
  }
}
