package dev.gpudiff.cases.reference.memory;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Causes;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** 256 bytes with their shadow. */
final class Page {
  final byte[] bytes = new byte[Pages.SIZE];
  final byte[] open = new byte[Pages.SIZE];
  final byte[] causes = new byte[Pages.SIZE];
  boolean reachedAsBuffer;
  private int mappedLines;
  private @Nullable Log log;

  /** The last store to each byte. */
  private static final class Log {
    final @Nullable Transaction[] transactions = new Transaction[Pages.SIZE];
    final int[] producers = new int[Pages.SIZE];

    /** A byte each: the lane, the element's size, the byte's place in it, the register. */
    final int[] details = new int[Pages.SIZE];
  }

  /** Reads a page; what lies in {@code junk} was never written by the guest. */
  Page(long base, InitialMemory initial, Range junk) {
    for (int at = 0; at < Pages.SIZE; at += InitialMemory.LINE) {
      if (initial.read(base + at, bytes, at)) {
        mappedLines |= 1 << (at / InitialMemory.LINE);
      }
      if (junk.contains(base + at)) {
        Arrays.fill(open, at, at + InitialMemory.LINE, (byte) -1);
        Arrays.fill(causes, at, at + InitialMemory.LINE, (byte) Causes.UNINITIALISED);
      }
    }
  }

  boolean isMapped(int at) {
    return Bits.test(mappedLines, at / InitialMemory.LINE);
  }

  boolean isWritten() {
    return log != null;
  }

  boolean isWritten(int at) {
    return log != null && log.transactions[at] != null;
  }

  /** Makes the page count as written although no store of this run may reach it. */
  void touch() {
    log();
  }

  void record(int at, Transaction transaction, Element element, int place) {
    Log stores = log();
    stores.transactions[at] = transaction;
    stores.producers[at] = element.producer;
    stores.details[at] = element.lane | element.size << 8 | place << 16 | element.register << 24;
  }

  /** Returns the lane that stored a byte in this very transaction, or -1. */
  @SuppressWarnings("ReferenceEquality") // Two runs of one instruction are equal, yet ordered.
  int laneOf(int at, Transaction transaction) {
    return log != null && log.transactions[at] == transaction ? log.details[at] & 0xff : -1;
  }

  Optional<Stored> lastStore(long address) {
    int at = Pages.offset(address);
    Log stores = log;
    Transaction transaction = stores == null ? null : stores.transactions[at];
    if (stores == null || transaction == null) {
      return Optional.empty();
    }
    int details = stores.details[at];
    return Optional.of(
        new Stored(
            transaction,
            details & 0xff,
            address - (details >> 16 & 0xff),
            details >> 8 & 0xff,
            details >>> 24,
            stores.producers[at]));
  }

  /** Takes another page's record of stores for its own, if that has stores to the same bytes. */
  void borrowLog(Page other) {
    for (int at = 0; at < Pages.SIZE; at++) {
      if (isWritten(at) != other.isWritten(at)) {
        return;
      }
    }
    if (isWritten() == other.isWritten()) {
      log = other.log;
    }
  }

  private Log log() {
    if (log == null) {
      log = new Log();
    }
    return log;
  }
}
