package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.reference.memory.InitialMemory;
import dev.gpudiff.cases.reference.memory.Range;
import java.util.Optional;
import java.util.stream.Stream;

/** A case's memory as an address space. */
public record CaseMemory(GuestMemory memory) implements InitialMemory {
  @Override
  public boolean read(long address, byte[] into, int offset) {
    int index = memory.indexOf(address);
    if (index >= 0) {
      System.arraycopy(memory.bytes(), index, into, offset, LINE);
    }
    return index >= 0;
  }

  /** Returns the region around an address, or for a guard byte its whole span. */
  @Override
  public Optional<Range> allocation(long address) {
    return Stream.concat(
            memory.regions().stream().map(region -> new Range(region.address(), region.size())),
            memory.spans().stream().map(span -> new Range(span.address(), span.size())))
        .filter(range -> range.contains(address))
        .findFirst();
  }
}
