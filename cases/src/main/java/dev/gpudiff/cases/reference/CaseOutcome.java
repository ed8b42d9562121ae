package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.reference.ReferenceResult.Permitted;
import dev.gpudiff.cases.reference.semantics.Dispute;
import dev.gpudiff.isa.Instruction;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An outcome in terms of a case's memory. */
final class CaseOutcome implements ReferenceResult.Finished {
  private final GuestMemory memory;
  private final Outcome outcome;
  private final byte[] bytes;
  private int writtenBytes;
  private final BitSet open = new BitSet();
  private final int openBytes;

  CaseOutcome(GuestMemory memory, Outcome outcome) {
    this.memory = memory;
    this.outcome = outcome;
    bytes = memory.bytes().clone();
    outcome.written().forEach(this::copy);
    for (GuestMemory.Span span : memory.spans()) {
      int start = memory.indexOf(span.address());
      outcome.openBytes(span.address(), span.size()).stream().forEach(at -> open.set(start + at));
    }
    openBytes = open.cardinality();
  }

  @Override
  public byte[] bytes() {
    return bytes;
  }

  @Override
  public int faults() {
    return outcome.faults();
  }

  @Override
  public boolean faultsDetermined() {
    return outcome.faultsDetermined();
  }

  @Override
  public Optional<Access> firstFault() {
    return outcome.firstFault();
  }

  @Override
  public Optional<Openness> openness(int index) {
    long address = memory.addressOf(index);
    if (!open.get(index) && !outcome.isScratch(address)) {
      return Optional.empty();
    }
    return outcome
        .reason(address)
        .map(
            reason ->
                new Openness(
                    reason,
                    reason == Reason.APPROXIMATE ? bound(address) : Optional.empty(),
                    reason == Reason.DISPUTED || reason == Reason.APPROXIMATE
                        ? permitted(address)
                        : Optional.empty()));
  }

  @Override
  public Optional<Access> lastStore(int index) {
    return outcome.lastStore(memory.addressOf(index));
  }

  @Override
  public int writtenBytes() {
    return writtenBytes;
  }

  @Override
  public int openBytes() {
    return openBytes;
  }

  @Override
  public List<Instruction> executed() {
    return outcome.executed();
  }

  @Override
  public Optional<ReferenceResult.EarlyRead> earlyRead() {
    return outcome.earlyRead();
  }

  @Override
  public Set<Dispute> disputes() {
    return outcome.disputes();
  }

  @Override
  public long steps() {
    return outcome.steps();
  }

  private void copy(long address) {
    bytes[memory.indexOf(address)] = outcome.byteAt(address);
    writtenBytes += outcome.isScratch(address) ? 0 : 1;
  }

  private Optional<Bound> bound(long address) {
    return outcome
        .boundedFloat(address)
        .map(
            own ->
                new Bound(
                    memory.indexOf(own.range().start()),
                    (int) own.range().size(),
                    own.below(),
                    own.above()));
  }

  private Optional<Permitted> permitted(long address) {
    return outcome
        .permitted(address)
        .map(
            set ->
                new Permitted(
                    memory.indexOf(set.element().start()),
                    (int) set.element().size(),
                    set.values(),
                    set.disputes()));
  }
}
