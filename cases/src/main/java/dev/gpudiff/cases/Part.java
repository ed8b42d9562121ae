package dev.gpudiff.cases;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A piece of a case that is about one thing, and runs the same without the other parts.
 *
 * @param name unique in its case; it starts with the mnemonic
 * @param mnemonic the instruction that it is about, with no encoding suffix
 * @param codeStart the byte offset of its code in the case's program
 * @param codeEnd the byte offset just past its code
 * @param writes the bytes that it alone writes
 * @param expectations those of the case's that are about its bytes
 */
public record Part(
    String name,
    String mnemonic,
    int codeStart,
    int codeEnd,
    List<Bytes> writes,
    List<Expectation> expectations) {
  /**
   * Evenly spaced runs of bytes in {@link GuestMemory#bytes}.
   *
   * @param size the length of each run
   * @param stride from the start of one run to that of the next, and no less than the size
   */
  public record Bytes(int start, int size, int stride, int count) {
    /** A single run. */
    public Bytes(int start, int size) {
      this(start, size, size, 1);
    }

    /** Returns the index at which each run starts. */
    public IntStream starts() {
      return IntStream.range(0, count).map(run -> start + run * stride);
    }

    boolean contains(int index) {
      int distance = index - start;
      return distance >= 0 && distance / stride < count && distance % stride < size;
    }
  }

  /** Returns whether the byte at an index of guest memory is this part's. */
  public boolean writes(int index) {
    return writes.stream().anyMatch(bytes -> bytes.contains(index));
  }

  /** Returns the indices of all its bytes. */
  public IntStream indices() {
    return writes.stream()
        .flatMapToInt(
            bytes -> bytes.starts().flatMap(start -> IntStream.range(start, start + bytes.size)));
  }

  Part movedTo(int offset) {
    return new Part(name, mnemonic, offset, offset + codeEnd - codeStart, writes, expectations);
  }
}
