package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Program;

/**
 * What the hardware gives one wave when it starts.
 *
 * @param group the workgroup's number in the dispatch, x fastest
 * @param index the wave's in its workgroup
 */
record WaveStart(Program program, Dim3 groups, int group, int index) {
  private static final int APPEND_TERM_SHIFT = 6;
  private static final int WAVE_INDEX_SHIFT = 20;

  /** Returns how many waves a workgroup has, which is fewer in a partial one. */
  static int waves(Program program, Dim3 groups, int group) {
    return (size(program, groups, group).volume() - 1) / program.waveSize() + 1;
  }

  /** Writes the entry state into a new wave, and returns the wave. */
  Wave fill(Wave wave) {
    EntryState entry = program.entry();
    Value value = new Value();
    int register = 0;
    for (int word : entry.userData()) {
      wave.writeScalar(register++, 1, value.set(word));
    }
    for (EntryState.SystemSgpr system : entry.systemSgprs()) {
      wave.writeScalar(register++, 1, value.set(valueOf(system)));
    }
    Dim3 size = size(program, groups, group);
    int firstLane = index * program.waveSize();
    long live = Bits.low(Math.min(program.waveSize(), size.volume() - firstLane));
    wave.writeScalar(Operand.Sgpr.EXEC_LO, wave.maskWords(), value.set(live));
    wave.writeScalar(ScalarRegisters.MODE, 1, value.set(entry.floatMode().bits()));
    wave.writeScalar(ScalarRegisters.FLAT_SCRATCH, 2, value.set(scratchAddress()));
    for (int lane = 0; lane < Long.bitCount(live); lane++) {
      Dim3 local = Launch.place(firstLane + lane, size);
      for (int axis = 0; axis < entry.localIds(); axis++) {
        value.set(axis == 0 ? local.x() : axis == 1 ? local.y() : local.z());
        wave.writeLane(axis, lane, value);
      }
    }
    return wave;
  }

  long scratchAddress() {
    return program.scratch().address() + scratchOffset();
  }

  long scratchBytes() {
    return (long) program.scratch().bytesPerLane() * program.waveSize();
  }

  private static Dim3 size(Program program, Dim3 groups, int group) {
    Dim3 id = Launch.place(group, groups);
    Dim3 whole = program.workgroup();
    Dim3 last = program.lastWorkgroup();
    return new Dim3(
        (id.x() == groups.x() - 1 ? last : whole).x(),
        (id.y() == groups.y() - 1 ? last : whole).y(),
        (id.z() == groups.z() - 1 ? last : whole).z());
  }

  private long scratchOffset() {
    return ((long) group * program.wavesPerGroup() + index) * scratchBytes();
  }

  private long valueOf(EntryState.SystemSgpr register) {
    Dim3 id = Launch.place(group, groups);
    return switch (register) {
      case GROUP_ID_X -> id.x();
      case GROUP_ID_Y -> id.y();
      case GROUP_ID_Z -> id.z();
      case GROUP_INFO ->
          waves(program, groups, group)
              | index << APPEND_TERM_SHIFT
              | index << WAVE_INDEX_SHIFT
              | (index == 0 ? Integer.MIN_VALUE : 0);
      case SCRATCH_OFFSET -> scratchOffset();
    };
  }
}
