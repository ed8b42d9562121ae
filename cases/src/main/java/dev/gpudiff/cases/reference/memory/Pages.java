package dev.gpudiff.cases.reference.memory;

import java.util.Collection;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A sparse table with an entry for every 256 bytes that were touched. */
public final class Pages<T> {
  private static final int SHIFT = 8;
  public static final int SIZE = 1 << SHIFT;
  private final LongFunction<T> factory;

  /** A hash table with open addressing, since a map would box a number for every byte. */
  private long[] numbers = new long[16];

  private @Nullable Object[] entries = new Object[numbers.length];
  private int count;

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
    T page = find(address);
    return page != null ? page : add(address >>> SHIFT);
  }

  /** Returns the entry for an address if there is one. Unlike {@link #at}, it changes nothing. */
  public @Nullable T find(long address) {
    return entry(slotOf(address >>> SHIFT));
  }

  /** Returns the first address of each entry. */
  LongStream bases() {
    return slots().mapToLong(slot -> numbers[slot] << SHIFT);
  }

  Collection<T> all() {
    return slots().mapToObj(slot -> Objects.requireNonNull(entry(slot))).toList();
  }

  private IntStream slots() {
    return IntStream.range(0, entries.length).filter(slot -> entries[slot] != null);
  }

  @SuppressWarnings("unchecked") // Only the factory's entries are stored.
  private @Nullable T entry(int slot) {
    return (T) entries[slot];
  }

  /** Returns the slot that holds a page's entry, or the free one that is to. */
  private int slotOf(long number) {
    int last = numbers.length - 1;
    int slot = (int) (number * 0x9e37_79b9_7f4a_7c15L >>> Integer.SIZE) & last;
    while (entries[slot] != null && numbers[slot] != number) {
      slot = (slot + 1) & last;
    }
    return slot;
  }

  private T add(long number) {
    T page = factory.apply(number << SHIFT);
    if (2 * ++count > numbers.length) {
      long[] oldNumbers = numbers;
      @Nullable Object[] oldEntries = entries;
      numbers = new long[2 * oldNumbers.length];
      entries = new Object[numbers.length];
      for (int slot = 0; slot < oldNumbers.length; slot++) {
        if (oldEntries[slot] != null) {
          put(oldNumbers[slot], oldEntries[slot]);
        }
      }
    }
    put(number, page);
    return page;
  }

  private void put(long number, @Nullable Object page) {
    int slot = slotOf(number);
    numbers[slot] = number;
    entries[slot] = page;
  }
}
