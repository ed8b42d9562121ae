package dev.gpudiff.cases.reference.memory;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A sparse table with an entry for every 256 bytes that were touched. */
public final class Pages<T> {
  private static final int SHIFT = 8;
  public static final int SIZE = 1 << SHIFT;
  private static final int RECENT = 64;

  private final Map<Long, T> pages = new HashMap<>();
  private final LongFunction<T> factory;
  private final long[] recentNumbers = new long[RECENT];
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
    long number = address >>> SHIFT;
    int slot = (int) (number ^ number >>> 6 ^ number >>> 12) & (RECENT - 1);
    T page = recent.get(slot);
    if (page == null || recentNumbers[slot] != number) {
      page = pages.computeIfAbsent(number, key -> factory.apply(key << SHIFT));
      recent.set(slot, page);
      recentNumbers[slot] = number;
    }
    return page;
  }

  /** Returns the entry for an address if there is one. Unlike {@link #at}, it changes nothing. */
  public @Nullable T find(long address) {
    return pages.get(address >>> SHIFT);
  }

  /** Returns the first address of each entry. */
  LongStream bases() {
    return pages.keySet().stream().mapToLong(number -> number << SHIFT);
  }

  Collection<T> all() {
    return pages.values();
  }
}
