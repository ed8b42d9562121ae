package dev.gpudiff.cases;

import java.util.List;

/**
 * A case's address space before it runs. Its bytes are those of all spans, end to end; a run's
 * output is laid out alike, so outputs compare index by index.
 *
 * @param spans the mapped ranges, ascending and not touching: regions with their guard bytes
 * @param regions ascending
 * @param bytes not to be changed
 */
public record GuestMemory(List<Span> spans, List<Region> regions, byte[] bytes) {
  /** A mapped range. Its address and size are multiples of 16. */
  public record Span(long address, int size) {}

  /** Returns the index in {@link #bytes} of a guest address, or -1 when it is unmapped. */
  public int indexOf(long address) {
    int start = 0;
    for (int index = 0; index < spans.size(); index++) {
      Span span = spans.get(index);
      if (Long.compareUnsigned(address - span.address(), span.size()) < 0) {
        return start + (int) (address - span.address());
      }
      start += span.size();
    }
    return -1;
  }

  /** Returns the guest address of an index in {@link #bytes}. */
  public long addressOf(int index) {
    int rest = index;
    for (Span span : spans) {
      if (rest < span.size()) {
        return span.address() + rest;
      }
      rest -= span.size();
    }
    throw new IndexOutOfBoundsException(index);
  }
}
