package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.memory.Pages;
import dev.gpudiff.cases.reference.memory.Stored;
import dev.gpudiff.cases.reference.memory.Transaction;
import dev.gpudiff.cases.reference.semantics.Dispute;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Instruction;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * How a dispatch ended, by guest address. It suits memory that has no fixed layout, such as pages
 * made on first touch. Threads may share one.
 */
public final class Outcome {
  /** The reason for each of the {@link Causes}, from the lowest flag. */
  private static final List<ReferenceResult.Reason> REASONS =
      List.of(
          ReferenceResult.Reason.RACY,
          ReferenceResult.Reason.ATOMIC_ORDER,
          ReferenceResult.Reason.CLOCK,
          ReferenceResult.Reason.DISPUTED,
          ReferenceResult.Reason.UNINITIALISED,
          ReferenceResult.Reason.APPROXIMATE);

  private final Pass pass;
  private final Reading usual;
  private final Rivals rivals;

  Outcome(Launch launch, Budget budget) {
    usual = Reading.of(launch, new Steps(launch.program()), budget, Set.of());
    pass = usual.pass();
    rivals = Rivals.of(usual);
  }

  /** Returns the addresses that were stored to, ascending. */
  public LongStream written() {
    return pass.memory
        .writtenPages()
        .flatMap(base -> LongStream.range(base, base + Pages.SIZE))
        .filter(pass.memory::isWritten);
  }

  /** Returns the final value of a byte that was stored to. */
  public byte byteAt(long address) {
    return pass.memory.storedByte(address);
  }

  /** Returns why a byte may differ between correct machines, or nothing if it is determined. */
  public Optional<ReferenceResult.Reason> reason(long address) {
    int causes = usual.causes(address);
    if (causes == 0) {
      causes = rivals.causes(address);
    }
    return causes == 0 ? Optional.empty() : Optional.of(REASONS.get(Bits.first(causes)));
  }

  /** Returns the last store to a byte. */
  public Optional<ReferenceResult.Access> lastStore(long address) {
    return pass.memory.lastStore(address).map(this::access);
  }

  /** Returns the fault bits: 1 for loads, 2 for stores and atomics. */
  public int faults() {
    return pass.memory.faults().bits();
  }

  public boolean faultsDetermined() {
    return usual.faultsAreDetermined() && rivals.agreeOnFaults();
  }

  public Optional<ReferenceResult.Access> firstFault() {
    return pass.memory.faults().first().map(this::access);
  }

  public Set<Dispute> disputes() {
    return rivals.thatMatter();
  }

  public Optional<ReferenceResult.EarlyRead> earlyRead() {
    return Optional.ofNullable(pass.earlyRead);
  }

  /** Returns the instructions that ran, by offset. */
  public List<Instruction> executed() {
    return pass.executed();
  }

  /** Returns how many instructions ran, summed over all waves. */
  public long steps() {
    return pass.budget.steps();
  }

  /** Returns the open bytes of a range, counted from its start and leaving out scratch. */
  BitSet openBytes(long start, int size) {
    BitSet open = new BitSet();
    boolean suspect = true;
    for (long address = start; address != start + size; address++) {
      if (Pages.offset(address) == 0) {
        suspect = usual.mayBeOpen(address) || rivals.mayOpen(address);
      }
      if (suspect && !isScratch(address) && reason(address).isPresent()) {
        open.set((int) (address - start));
      }
    }
    return open;
  }

  boolean isScratch(long address) {
    return pass.memory.isScratch(address);
  }

  /** Returns the float over an approximate byte, if it is an approximation's own result. */
  Optional<Variation.BoundedFloat> boundedFloat(long address) {
    return usual.variation().boundedFloat(address).filter(rivals::agreeOn);
  }

  /** Returns the values that an open byte's element may hold, if they are known. */
  Optional<Rivals.Permitted> permitted(long address) {
    return rivals
        .permitted(address)
        .or(() -> rivals.isEmpty() ? usual.variation().roundedTexel(address) : Optional.empty());
  }

  private ReferenceResult.Access access(Stored store) {
    Transaction transaction = store.transaction();
    return new ReferenceResult.Access(
        transaction.instruction(),
        pass.launch.groupId(transaction.group()),
        transaction.wave(),
        store.lane(),
        store.producer() == Wave.NO_PRODUCER
            ? Optional.empty()
            : Optional.of(pass.steps.instruction(store.producer())));
  }
}
