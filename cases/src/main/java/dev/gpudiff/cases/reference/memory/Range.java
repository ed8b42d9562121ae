package dev.gpudiff.cases.reference.memory;

/** Guest addresses from {@code start}; both numbers are unsigned. */
public record Range(long start, long size) {
  public static final Range EVERYWHERE = new Range(0, -1);
  public static final Range NOWHERE = new Range(0, 0);

  /** Returns whether an address lies in the range. */
  public boolean contains(long address) {
    return Long.compareUnsigned(address - start, size) < 0;
  }
}
