package dev.gpudiff.protocol;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Program;
import java.util.List;

/**
 * All that a recompiler is told. It never sees what guest memory holds.
 *
 * @param memory the mapped guest ranges, ascending
 */
public record Request(
    Program program, Dim3 groups, List<GuestRange> memory, DeviceProfile device) {}
