package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.reference.CaseMemory;
import dev.gpudiff.cases.reference.Launch;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.reference.memory.InitialMemory;
import dev.gpudiff.cases.reference.memory.Range;
import dev.gpudiff.harness.judge.Oracle;
import java.util.BitSet;
import java.util.Optional;

/** The memory that the reference touches in a case. */
final class Footprint implements InitialMemory {
  private final GuestMemory memory;
  private final int elementBytes;
  private final BitSet touched = new BitSet();
  private final BitSet starts = new BitSet();

  private Footprint(GuestMemory memory, int elementBytes) {
    this.memory = memory;
    this.elementBytes = elementBytes;
  }

  /** Returns nothing if the reference did not finish. */
  static Optional<Footprint> of(Oracle oracle) {
    if (!(oracle.reference() instanceof ReferenceResult.Finished done)) {
      return Optional.empty();
    }
    Case subject = oracle.guest();
    boolean wideAtomics =
        done.executed().stream().anyMatch(each -> each.mnemonic().endsWith("_x2"));
    Footprint footprint = new Footprint(subject.memory(), wideAtomics ? Long.BYTES : Integer.BYTES);
    return Reference.run(
        new Launch(subject.program(), subject.groups(), footprint),
        outcome -> Optional.of(footprint),
        failure -> Optional.empty());
  }

  /** Returns the touched bytes of a region, counted from its start. */
  BitSet in(Region region) {
    int start = memory.indexOf(region.address());
    return touched.get(start, start + region.size());
  }

  /** Returns whether an access starts in guard bytes. */
  boolean strays() {
    BitSet outside = (BitSet) starts.clone();
    for (Region region : memory.regions()) {
      int start = memory.indexOf(region.address());
      outside.clear(start, start + region.size());
    }
    return !outside.isEmpty();
  }

  @Override
  public void touching(int lane, long address) {
    int index = memory.indexOf(address);
    if (index >= 0) {
      starts.set(index);
      touched.set(index, index + elementBytes);
    }
  }

  @Override
  public void touchingImage(Range image) {
    int index = memory.indexOf(image.start());
    if (index >= 0) {
      touched.set(index, (int) Math.min(memory.bytes().length, index + image.size()));
    }
  }

  @Override
  public boolean read(long address, byte[] into, int offset) {
    return new CaseMemory(memory).read(address, into, offset);
  }

  @Override
  public Optional<Range> allocation(long address) {
    return Optional.empty();
  }
}
