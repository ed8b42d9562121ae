package dev.gpudiff.cases.synthesis;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One run of a load instruction: where each lane's first dword came from. */
final class Load {
  private static final int MOST_LANES = 64;

  private final long[] addresses = new long[MOST_LANES];
  private long lanes;
  private int examinedWords;

  /** Notes an element; a lane's later ones follow its first. */
  void touch(int lane, long address) {
    if ((lanes >>> lane & 1) == 0) {
      addresses[lane] = address;
      lanes |= 1L << lane;
    }
  }

  /** Returns the distinct places that one of its dwords came from. */
  List<Long> places(int word) {
    Set<Long> places = new LinkedHashSet<>();
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      places.add(addresses[Long.numberOfTrailingZeros(rest)] + (long) Integer.BYTES * word);
    }
    return List.copyOf(places);
  }

  /** Returns true the first time that it is asked about a dword. */
  boolean isFirstUse(int word) {
    boolean first = (examinedWords >>> word & 1) == 0;
    examinedWords |= 1 << word;
    return first;
  }
}
