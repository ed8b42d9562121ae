package dev.gpudiff.cases.reference.memory;

import dev.gpudiff.cases.reference.state.Causes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

  private final Pages<Touches> pages = new Pages<>(base -> new Touches());
  private boolean learnedLate;

  /** Who touched the bytes of one page. */
  private static final class Touches {
    int @Nullable [] readers;
    @Nullable Writes writes;

    /** Most pages are only written, by one agent. No race needs such writes to be entered. */
    final List<Write> deferred = new ArrayList<>();

    int deferredBy = NOBODY;

    boolean canDefer(int me) {
      return readers == null
          && writes == null
          && joined(deferredBy, me) == me
          && deferred.size() < Pages.SIZE;
    }
  }

  private static final class Writes {
    final int[] writers = new int[Pages.SIZE];
    final int[] latest = new int[Pages.SIZE];
    final int[] keys = new int[Pages.SIZE];
    final byte[] flags = new byte[Pages.SIZE];
  }

  /**
   * What a write does to neighbouring bytes of one page, as far as races go. Writes to a byte
   * commute if their keys are equal.
   *
   * @param bits the keys of a plain store, which are its values, from the lowest byte up
   * @param open which of those bits are open
   * @param atomicKey the key of an atomic, for all its bytes, and negative; or else 0
   */
  record Write(
      int at, int size, long bits, long open, int atomicKey, boolean alters, boolean certain) {}

  boolean learnedLate() {
    return learnedLate;
  }

  /** Gets ready for the run to be repeated. */
  void rewind() {
    for (Touches page : pages.all()) {
      catchUp(page);
      page.readers = null;
      if (page.writes != null) {
        Arrays.fill(page.writes.latest, NOBODY);
      }
    }
    learnedLate = false;
  }

  /** Enters a read, and returns why another order might give it another value, or 0. */
  int read(long address, int agent) {
    int at = Pages.offset(address);
    int me = agent + 1;
    Touches touches = pages.at(address);
    if (touches.readers == null) {
      catchUp(touches);
      touches.readers = new int[Pages.SIZE];
    }
    touches.readers[at] = joined(touches.readers[at], me);
    Writes page = touches.writes;
    if (page == null || page.writers[at] == me || (page.flags[at] & ALTERED) == 0) {
      return 0;
    }
    boolean allStoreWhatIStored = page.flags[at] == (ALTERED | PLAIN) && page.latest[at] == me;
    return allStoreWhatIStored ? 0 : cause(page.flags[at]);
  }

  /** Enters a write to an address's page. Returns why another order might leave others, or 0. */
  int write(long address, int agent, Write write) {
    int me = agent + 1;
    Touches page = pages.at(address);
    if (page.canDefer(me)) {
      page.deferredBy = me;
      page.deferred.add(write);
      return 0;
    }
    catchUp(page);
    return enter(page, me, write);
  }

  private void catchUp(Touches page) {
    if (!page.deferred.isEmpty()) {
      page.deferred.forEach(write -> enter(page, page.deferredBy, write));
      page.deferred.clear();
    }
  }

  private int enter(Touches touches, int me, Write write) {
    if (touches.writes == null) {
      touches.writes = new Writes();
    }
    Writes page = touches.writes;
    boolean atomic = write.atomicKey != 0;
    int races = 0;
    for (int index = 0; index < write.size; index++) {
      int at = write.at + index;
      int key = atomic ? write.atomicKey : (int) (write.bits >>> 8 * index & 0xff);
      boolean clashes =
          (write.open >>> 8 * index & 0xff) != 0
              || (page.writers[at] != NOBODY && page.keys[at] != key);
      int writers = joined(page.writers[at], me);
      int flags =
          page.flags[at]
              | (write.alters ? ALTERED : 0)
              | (clashes ? CLASHING : 0)
              | (atomic ? 0 : PLAIN);
      if ((flags & ALTERED) != 0 && (writers != page.writers[at] || flags != page.flags[at])) {
        int reader = touches.readers == null ? NOBODY : touches.readers[at];
        learnedLate |= reader != NOBODY && (reader != me || writers != me);
      }
      page.writers[at] = writers;
      page.flags[at] = (byte) flags;
      page.keys[at] = key;
      if (write.certain) {
        page.latest[at] = me;
      }
      if (writers == SEVERAL && (flags & CLASHING) != 0 && (flags & ALTERED) != 0) {
        races |= cause(flags);
      }
    }
    return races;
  }

  private static int joined(int agents, int me) {
    return agents == NOBODY || agents == me ? me : SEVERAL;
  }

  private static int cause(int flags) {
    return (flags & PLAIN) != 0 ? Causes.RACY : Causes.ATOMIC_ORDER;
  }
}
