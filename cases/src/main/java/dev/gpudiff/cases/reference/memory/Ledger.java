package dev.gpudiff.cases.reference.memory;

import dev.gpudiff.cases.reference.state.Causes;
import java.util.Arrays;

/**
 * Who touched each byte within a stretch of the run in which nothing orders the agents: the
 * workgroups of a dispatch, or the waves of a workgroup between two barriers.
 *
 * <p>A read can race with a write that this run makes later. The ledger then says that it {@link
 * #learnedLate}, and the run is repeated with the writes already entered.
 */
final class Ledger {
  private static final int NOBODY = 0;
  private static final int SEVERAL = -1;

  /** Some write altered the byte. */
  private static final int ALTERED = 1;

  /** Some two writes do not commute. */
  private static final int CLASHING = 2;

  private static final int PLAIN = 4;

  private final Pages<int[]> readers = new Pages<>(base -> new int[Pages.SIZE]);
  private final Pages<Writes> writes = new Pages<>(base -> new Writes());
  private boolean learnedLate;

  private static final class Writes {
    int[] writers = {};
    int[] latest = {};
    int[] keys = {};
    byte[] flags = {};

    boolean isEmpty() {
      return writers.length == 0;
    }

    void allocate() {
      writers = new int[Pages.SIZE];
      latest = new int[Pages.SIZE];
      keys = new int[Pages.SIZE];
      flags = new byte[Pages.SIZE];
    }
  }

  /**
   * What a write does to a byte, as far as races go; reusable.
   *
   * <p>Writes with equal keys commute. A plain store's key is its value.
   */
  static final class Write {
    int key;
    boolean atomic;
    boolean alters;
    boolean openValue;
    boolean certain;
  }

  boolean learnedLate() {
    return learnedLate;
  }

  /** Gets ready for the run to be repeated. */
  void rewind() {
    learnedLate = false;
    readers.all().forEach(page -> Arrays.fill(page, NOBODY));
    writes.all().forEach(page -> Arrays.fill(page.latest, NOBODY));
  }

  /** Enters a read, and returns why another order might give it another value, or 0. */
  int read(long address, int agent) {
    int at = Pages.offset(address);
    int me = agent + 1;
    int[] seen = readers.at(address);
    seen[at] = joined(seen[at], me);
    Writes page = writes.at(address);
    if (page.isEmpty() || page.writers[at] == me || (page.flags[at] & ALTERED) == 0) {
      return 0;
    }
    boolean allStoreWhatIStored = page.flags[at] == (ALTERED | PLAIN) && page.latest[at] == me;
    return allStoreWhatIStored ? 0 : cause(page.flags[at]);
  }

  /** Enters a write, and returns why another order might leave another value, or 0. */
  int write(long address, int agent, Write write) {
    int at = Pages.offset(address);
    int me = agent + 1;
    Writes page = writes.at(address);
    if (page.isEmpty()) {
      page.allocate();
    }
    boolean clashes = write.openValue || (page.writers[at] != NOBODY && page.keys[at] != write.key);
    int writers = joined(page.writers[at], me);
    int flags =
        page.flags[at]
            | (write.alters ? ALTERED : 0)
            | (clashes ? CLASHING : 0)
            | (write.atomic ? 0 : PLAIN);
    if ((flags & ALTERED) != 0 && (writers != page.writers[at] || flags != page.flags[at])) {
      int reader = readers.at(address)[at];
      learnedLate |= reader != NOBODY && (reader != me || writers != me);
    }
    page.writers[at] = writers;
    page.flags[at] = (byte) flags;
    page.keys[at] = write.key;
    if (write.certain) {
      page.latest[at] = me;
    }
    boolean contested = writers == SEVERAL && (flags & CLASHING) != 0 && (flags & ALTERED) != 0;
    return contested ? cause(flags) : 0;
  }

  private static int joined(int agents, int me) {
    return agents == NOBODY || agents == me ? me : SEVERAL;
  }

  private static int cause(int flags) {
    return (flags & PLAIN) != 0 ? Causes.RACY : Causes.ATOMIC_ORDER;
  }
}
