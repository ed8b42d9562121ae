package dev.gpudiff.cases;

import java.util.List;

/** Outside truth about a part of a region after the run. */
public interface Expectation {
  /** Returns the elements of an output that contradict it, in order. */
  List<Miss> check(byte[] output);

  /**
   * An element that is not as expected.
   *
   * @param index where it starts in the output
   * @param size its length in bytes, at most 8
   * @param wanted the expected bits
   * @param tolerance how far off it may be, such as {@code "within 2 ULP"}; empty when exact
   */
  record Miss(int index, int size, long wanted, long actual, String tolerance) {}
}
