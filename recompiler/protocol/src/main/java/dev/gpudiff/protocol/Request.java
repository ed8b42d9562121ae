package dev.gpudiff.protocol;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Program;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.OptionalInt;

/**
 * All that a recompiler is told.
 *
 * @param memory the mapped guest ranges, ascending
 * @param regions the case's own stretches of that memory, ascending and without guard bytes
 * @param bytes what the mapped ranges hold, end to end, or none; not to be changed
 */
public record Request(
    Program program,
    Dim3 groups,
    List<GuestRange> memory,
    List<GuestRange> regions,
    byte[] bytes,
    DeviceProfile device) {
  /** Makes one for memory that has no guard bytes, and whose contents are not told. */
  public Request(Program program, Dim3 groups, List<GuestRange> memory, DeviceProfile device) {
    this(program, groups, memory, memory, new byte[0], device);
  }

  /** Returns the dword at a guest address before the dispatch, if it is mapped and was told. */
  public OptionalInt dwordAt(long address) {
    long start = 0;
    for (GuestRange range : memory) {
      long offset = address - range.address();
      if (offset >= 0
          && offset <= range.size() - Integer.BYTES
          && start + range.size() <= bytes.length) {
        return OptionalInt.of(
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt((int) (start + offset)));
      }
      start += range.size();
    }
    return OptionalInt.empty();
  }
}
