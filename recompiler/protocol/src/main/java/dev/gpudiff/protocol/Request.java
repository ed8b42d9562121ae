package dev.gpudiff.protocol;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Program;
import java.util.List;

/**
 * All that a recompiler is told. It never sees what guest memory holds.
 *
 * @param memory the mapped guest ranges, ascending
 * @param regions the case's own stretches of that memory, ascending and without guard bytes
 */
public record Request(
    Program program,
    Dim3 groups,
    List<GuestRange> memory,
    List<GuestRange> regions,
    DeviceProfile device) {
  /** Makes one for memory that has no guard bytes. */
  public Request(Program program, Dim3 groups, List<GuestRange> memory, DeviceProfile device) {
    this(program, groups, memory, memory, device);
  }
}
