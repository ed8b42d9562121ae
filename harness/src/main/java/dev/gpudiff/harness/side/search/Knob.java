package dev.gpudiff.harness.side.search;

import dev.gpudiff.cases.format.ElementType;

/**
 * Numbers of a launch that the search may change: one parameter, or the same member of every
 * element of an array.
 *
 * @param source a buffer's index, or one of the constants here
 * @param offsets of bytes; or a specialization constant's id; or an axis
 */
public record Knob(int source, ElementType type, int[] offsets) {
  public static final int PUSH_CONSTANTS = -1;
  public static final int SPECIALIZATION = -2;
  public static final int GROUPS = -3;

  /** A specialization constant that is true or false. */
  public static final int SWITCH = -4;

  /** The length of the buffers whose indices are the offsets. Each is one array, from byte 0. */
  public static final int LENGTH = -5;

  boolean isArray() {
    return offsets.length > 1 && source != LENGTH;
  }

  boolean isParameter() {
    return offsets.length == 1 && source != LENGTH;
  }
}
