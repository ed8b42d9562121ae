package dev.gpudiff.harness.device.radv;

/**
 * What the driver puts in one user SGPR.
 *
 * @param index the dword of the source that it holds
 */
public record Argument(Source source, int index) {
  /** Where a user SGPR's value comes from. */
  public enum Source {
    /** The first two dwords of a descriptor for the dispatch's scratch memory. */
    SCRATCH,
    /** The low half of the descriptor table's address. */
    DESCRIPTORS,
    /** The low half of the push constants' address. */
    PUSH_ADDRESS,
    PUSH_CONSTANT,
    /** The dispatch's size along an axis. */
    GROUP_COUNT,
    /** The code never reads it. */
    UNREAD
  }
}
