package dev.gpudiff.cases.format;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Scratch;
import java.util.List;

/** One of the two ways in which a case gives its program: what it needs, and then its loading. */
sealed interface Form permits AssemblyForm, KernelForm {

  int waveSize();

  Dim3 workgroup();

  /** Returns a multiple of 4. */
  int scratchBytesPerLane();

  /** Returns the regions that {@link #load} fills, the code's first. */
  List<AddressSpace.SystemRegion> systemRegions();

  /** Fills the system regions, and returns the program that runs from them. */
  Program load(AddressSpace space, Dim3 groups);

  default List<PartForm> parts() {
    return List.of();
  }

  default Scratch scratch(AddressSpace space) {
    return new Scratch(space.address(AddressSpace.SCRATCH), scratchBytesPerLane());
  }
}
