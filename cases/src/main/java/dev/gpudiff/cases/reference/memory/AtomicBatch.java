package dev.gpudiff.cases.reference.memory;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Value;
import org.jspecify.annotations.Nullable;

/**
 * The lanes of one atomic instruction; reusable. They run from the lowest up, but that order is not
 * the guest's: where several meet at one address, what depends on it is opened afterwards.
 */
final class AtomicBatch {
  private final Element[] elements = new Element[Long.SIZE];
  private final int[] keys = new int[Long.SIZE];
  private final Value before = new Value();
  private final Value after = new Value();
  private long pending;
  private long altering;
  private long unknown;

  /** Runs one lane, and puts what it returns into {@code returned} unless that is null. */
  void run(
      ShadowedPort port,
      Transaction transaction,
      Element element,
      Update update,
      Value data,
      Value second,
      @Nullable Lanes returned) {
    int lane = element.lane;
    elements[lane] = element;
    long all = Bits.low(8 * element.size);
    element.align();
    before.set(0);
    if (port.admit(transaction, element, Faults.STORE)) {
      port.peek(element, before);
      int causes = data.causes() | second.causes() | (update.readsOld() ? before.causes() : 0);
      after.set(update.apply(before.bits(), data.bits(), second.bits()) & all, all, causes);
      keys[lane] = 31 * update.key(before.bits(), data.bits(), second.bits()) + element.size;
      pending |= 1L << lane;
      altering |= after.bits() != before.bits() || causes != 0 ? 1L << lane : 0;
      unknown |= causes != 0 ? 1L << lane : 0;
      port.put(transaction, element, after, port.enter(element, before, after, true, keys[lane]));
      if (returned != null) {
        port.observe(element, before);
      }
    }
    if (returned != null) {
      returned.set(lane, before.open(all, element.addressCauses));
    }
  }

  /** Opens what the order of the lanes decides, and empties the batch. */
  void finish(ShadowedPort port, Transaction transaction, @Nullable Lanes returned) {
    while (pending != 0) {
      Element first = elements[Bits.first(pending)];
      Element last = first;
      long meeting = 0;
      boolean commute = true;
      for (long rest = pending; rest != 0; rest &= rest - 1) {
        Element other = elements[Bits.first(rest)];
        if (other.target == first.target && other.address == first.address) {
          meeting |= 1L << other.lane;
          commute &= keys[other.lane] == keys[first.lane];
          last = other.actual ? other : last;
        }
      }
      pending &= ~meeting;
      if (Long.bitCount(meeting) > 1 && (meeting & altering) != 0) {
        if (returned != null) {
          returned.open(meeting, Bits.low(8 * first.size), Causes.ATOMIC_ORDER);
        }
        if (!commute || (meeting & unknown) != 0) {
          port.peek(last, after);
          port.put(transaction, last, after, Causes.ATOMIC_ORDER);
        }
      }
    }
    altering = 0;
    unknown = 0;
  }
}
