package dev.gpudiff.cases.reference.memory;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A sparse table with an entry for every 256 bytes that were touched. */
public final class Pages<T> {
  public static final int SIZE = 256;
  private static final int RECENT = 64;

  private final Map<Long, T> pages = new HashMap<>();
  private final LongFunction<T> factory;
  private final long[] recentBases = new long[RECENT];
  private final List<@Nullable T> recent = new ArrayList<>(Collections.nCopies(RECENT, null));

  /** Makes a table whose entries the factory makes from their first address. */
  public Pages(LongFunction<T> factory) {
    this.factory = factory;
  }

  /** Returns an address's place in its page. */
  public static int offset(long address) {
    return (int) address & (SIZE - 1);
  }

  /** Returns the entry for an address, making it on first touch. */
  public T at(long address) {
    long base = address & -SIZE;
    int slot = (int) (address >>> 8 ^ address >>> 14 ^ address >>> 20) & (RECENT - 1);
    T page = recent.get(slot);
    if (page == null || recentBases[slot] != base) {
      page = pages.computeIfAbsent(base, factory::apply);
      recent.set(slot, page);
      recentBases[slot] = base;
    }
    return page;
  }

  /** Returns the entries by first address; not to be changed. Reading it is thread-safe. */
  public Map<Long, T> touched() {
    return pages;
  }
}
