package dev.gpudiff.isa;

import java.util.List;

/**
 * What a wave's registers hold when it starts. EXEC holds the live lanes.
 *
 * @param userData the SGPRs from {@code s0} upward
 * @param systemSgprs the SGPRs that follow them, in order
 * @param localIds how many of {@code v0} to {@code v2} hold the local id
 */
public record EntryState(
    List<Integer> userData, List<SystemSgpr> systemSgprs, int localIds, FloatMode floatMode) {
  /** A value that the hardware gives each wave. */
  public enum SystemSgpr {
    GROUP_ID_X,
    GROUP_ID_Y,
    GROUP_ID_Z,
    /**
     * The group's wave count in bits 5:0, the wave's index from bit 20, bit 31 in the first. The
     * index is also the ordered-append term, from bit 6, which is where RADV reads it.
     */
    GROUP_INFO,
    /** The byte offset of the wave's part of {@link Scratch}. */
    SCRATCH_OFFSET
  }
}
