package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.memory.GroupMemory;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Program;
import java.util.ArrayList;
import java.util.List;

/** A workgroup that has started: its waves take turns, and meet at barriers. */
final class Workgroup {
  /** How many slices each wave gets before other workgroups get their turn. */
  private static final int ROUNDS = 64;

  private static final int APPEND_TERM_SHIFT = 6;
  private static final int WAVE_INDEX_SHIFT = 20;

  private final Program program;
  private final Dim3 id;
  private final int number;
  private final GroupMemory memory;
  private final List<WaveRunner> waves = new ArrayList<>();

  Workgroup(Pass pass, int number) {
    this.number = number;
    program = pass.launch.program();
    id = pass.launch.groupId(number);
    memory = new GroupMemory(pass.memory, number);
    for (int index = 0; index < program.wavesPerGroup(); index++) {
      waves.add(new WaveRunner(pass, memory, index, start(index)));
    }
  }

  /** Runs for a while, and returns whether all waves have ended. */
  boolean run() {
    for (int round = 0; round < ROUNDS; round++) {
      waves.forEach(WaveRunner::run);
      waves.removeIf(wave -> wave.status() == WaveRunner.Status.ENDED);
      if (waves.isEmpty()) {
        memory.finish();
        return true;
      }
      if (waves.stream().allMatch(wave -> wave.status() == WaveRunner.Status.AT_BARRIER)) {
        memory.barrier();
        waves.forEach(WaveRunner::leaveBarrier);
      }
    }
    return false;
  }

  private Wave start(int index) {
    EntryState entry = program.entry();
    Wave wave = new Wave(program.waveSize(), program.code().entry());
    Value value = new Value();
    int register = 0;
    for (int word : entry.userData()) {
      wave.writeScalar(register++, 1, value.set(word));
    }
    long scratchOffset =
        ((long) number * program.wavesPerGroup() + index)
            * program.scratch().bytesPerLane()
            * program.waveSize();
    for (EntryState.SystemSgpr system : entry.systemSgprs()) {
      wave.writeScalar(register++, 1, value.set(system(system, index, scratchOffset)));
    }
    int firstLane = index * program.waveSize();
    long live = Bits.low(Math.min(program.waveSize(), program.workgroup().volume() - firstLane));
    wave.writeScalar(Operand.Sgpr.EXEC_LO, wave.maskWords(), value.set(live));
    wave.writeScalar(ScalarRegisters.MODE, 1, value.set(entry.floatMode().bits()));
    wave.writeScalar(
        ScalarRegisters.FLAT_SCRATCH, 2, value.set(program.scratch().address() + scratchOffset));
    for (int lane = 0; lane < Long.bitCount(live); lane++) {
      Dim3 local = Launch.place(firstLane + lane, program.workgroup());
      for (int axis = 0; axis < entry.localIds(); axis++) {
        value.set(axis == 0 ? local.x() : axis == 1 ? local.y() : local.z());
        wave.writeLane(axis, lane, value);
      }
    }
    return wave;
  }

  private long system(EntryState.SystemSgpr register, int index, long scratchOffset) {
    return switch (register) {
      case GROUP_ID_X -> id.x();
      case GROUP_ID_Y -> id.y();
      case GROUP_ID_Z -> id.z();
      case GROUP_INFO ->
          program.wavesPerGroup()
              | index << APPEND_TERM_SHIFT
              | index << WAVE_INDEX_SHIFT
              | (index == 0 ? Integer.MIN_VALUE : 0);
      case SCRATCH_OFFSET -> scratchOffset;
    };
  }
}
